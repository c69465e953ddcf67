/* The map of Peter de Jong's attractor. */
VARIATION(pdj, PARAM(a, 0, IN_JWILDFIRE(1)) PARAM(b, 0, IN_JWILDFIRE(2))
               PARAM(c, 0, IN_JWILDFIRE(3)) PARAM(d, 0, IN_JWILDFIRE(4)) TRAIT(COMMON) TRAIT(2D))

APPLY(pdj)
{
    real x = r_sin(p.a * v.y) - r_cos(p.b * v.x);
    real y = r_sin(p.c * v.x) - r_cos(p.d * v.y);
    return scaled(xyz(x, y, v.z), p.weight);
}
