/* Lozi's map, which folds the plane along a crease. By TyrantWave. */
VARIATION(lozi, PARAM(a, 0.5) PARAM(b, 1) PARAM(c, 1, ONLY_IN_JWILDFIRE) TRAIT(2D))

APPLY(lozi)
{
    return planar(w, p.weight * (p.c - p.a * r_abs(v.x) + v.y), p.weight * p.b * v.x);
}
