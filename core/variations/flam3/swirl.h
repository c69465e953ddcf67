/* Turns each circle about the origin by its squared radius. */
VARIATION(swirl, TRAIT(COMMON) TRAIT(2D))

APPLY(swirl)
{
    real s = r_sin(norm2(v)), c = r_cos(norm2(v));
    return scaled(xyz(s * v.x - c * v.y, c * v.x + s * v.y, v.z), p.weight);
}
