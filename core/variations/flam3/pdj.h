/* The map of Peter de Jong's attractor. */
VARIATION(pdj, PARAM(a, 0) PARAM(b, 0) PARAM(c, 0) PARAM(d, 0) TRAIT(COMMON))

APPLY(pdj)
{
    real x = r_sin(p.a * v.y) - r_cos(p.b * v.x);
    real y = r_sin(p.c * v.x) - r_cos(p.d * v.y);
    return scaled(xyz(x, y, v.z), p.weight);
}
