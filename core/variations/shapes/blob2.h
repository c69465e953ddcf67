/* Outside a disc, scales the distance from its rim by a wave that runs round it. */
VARIATION(blob2,
          PARAM(mode, 0.5) PARAM(n, 1) PARAM(radius, 0) PARAM(prescale, 1) PARAM(postscale, 0.5)
          PARAM(symmetry, 0) PARAM(compensation, 0) DERIVED(per_peak, crest, trough))

PREPARE(blob2)
{
    p->symmetry = r_clamp(p->symmetry, -1, 1);
    p->per_peak = 1 / (1 + p->compensation * r_abs(p->symmetry));
    p->crest = p->postscale * (p->mode == 0 ? 1 : p->mode);
    p->trough = p->mode == 0 ? -p->crest : p->crest;
}

APPLY(blob2)
{
    real radius = radius_of(v);
    real wave = (r_sin(p.n * angle_of(v)) + p.symmetry) * p.per_peak;
    real stretch = r_powr(r_abs(wave), p.prescale) * (wave < 0 ? p.trough : p.crest);
    real outer = r_lerp(p.radius, radius, stretch) / r_nonzero(radius);
    real factor = p.weight * (radius < p.radius ? 1 : outer);
    return xyz(factor * v.x, factor * v.y, p.weight * v.z);
}
