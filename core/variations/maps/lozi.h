/* Lozi's map, which folds the plane along a crease. By TyrantWave. */
VARIATION(lozi, PARAM(a, 0.5) PARAM(b, 1))

APPLY(lozi)
{
    return planar(w, p.weight * (1 - p.a * r_abs(v.x) + v.y), p.weight * p.b * v.x);
}
