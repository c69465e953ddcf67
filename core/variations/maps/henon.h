/* Henon's map, which folds the plane along a parabola. By TyrantWave. */
VARIATION(henon, PARAM(a, 0.5) PARAM(b, 1) PARAM(c, 1, ONLY_IN_JWILDFIRE) TRAIT(2D))

APPLY(henon)
{
    return planar(w, p.weight * (p.c - p.a * v.x * v.x + v.y), p.weight * p.b * v.x);
}
