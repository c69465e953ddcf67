/* Splits the plane along the zeros of sin(x), and flings their surroundings far out. */
VARIATION(bisplit)

APPLY(bisplit)
{
    real factor = R(0.1) * p.weight / r_sin(v.x);
    return planar(w, factor * r_cos(v.x) * r_cos(v.y), -factor * v.y);
}
