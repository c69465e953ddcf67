/* Adds a diagonal wave that is strongest along the axes. */
VARIATION(stwin, PARAM(distort, 1) IN_FILES(PARAM_PREFIXES("swtin_")))

APPLY(stwin)
{
    real strength = (v.x * v.x - v.y * v.y) / r_nonzero(norm2(v));
    real wave = strength * r_sin(TAU / 20 * p.distort * p.weight * (v.x + v.y));
    return planar(w, p.weight * v.x + wave, p.weight * v.y + wave);
}
