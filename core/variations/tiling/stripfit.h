/* Cuts the plane into level strips, and lays them all on the middle one, each shifted by dx more
 * than the last. By dark-beam. */
VARIATION(stripfit, PARAM(dx, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D) IN_FILES(IDLE_AT_ZERO))

APPLY(stripfit)
{
    real strip = r_abs(v.y) > 1 ? r_round(R(0.5) * v.y) : 0;
    return planar(w, p.weight * v.x - p.dx * strip, p.weight * (v.y - 2 * strip));
}
