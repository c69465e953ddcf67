/* Adds a diagonal wave that is strongest along the axes. */
VARIATION(stwin, PARAM(distort, 1) PARAM(offset_xy, 0, ONLY_IN_JWILDFIRE)
                 PARAM(offset_x2, 0, ONLY_IN_JWILDFIRE) PARAM(offset_y2, 0, ONLY_IN_JWILDFIRE)
                 DERIVED(phase, lean, softening) TRAIT(2D) IN_FILES(PARAM_PREFIXES("swtin_")))

PREPARE(stwin)
{
    real unit = R(0.04) / r_nonzero(r_square(p->weight));
    p->phase = TAU / 10 * p->distort * p->offset_xy;
    p->lean = unit * (p->offset_x2 - p->offset_y2);
    p->softening = unit * (p->offset_x2 + p->offset_y2);
}

APPLY(stwin)
{
    real strength = (v.x * v.x - v.y * v.y + p.lean) / r_nonzero(norm2(v) + p.softening);
    real wave = strength * r_sin(TAU / 20 * p.distort * p.weight * (v.x + v.y) + p.phase);
    return planar(w, p.weight * v.x + wave, p.weight * v.y + wave);
}
