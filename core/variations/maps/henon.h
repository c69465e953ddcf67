/* Henon's map, which folds the plane along a parabola. By TyrantWave. */
VARIATION(henon, PARAM(a, 0.5) PARAM(b, 1))

APPLY(henon)
{
    return planar(w, p.weight * (1 - p.a * v.x * v.x + v.y), p.weight * p.b * v.x);
}
