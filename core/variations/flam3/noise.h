/* Multiplies the coordinates by those of a random point in the unit disc. */
VARIATION(noise, TRAIT(COMMON) TRAIT(2D))

APPLY(noise)
{
    real angle = TAU * random01(w);
    vec3 factor = polar(p.weight * random01(w), angle, p.weight);
    return xyz(factor.x * v.x, factor.y * v.y, factor.z * v.z);
}
