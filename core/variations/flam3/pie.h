/* A random point in one of the slices of a disc. By Joel Faber. */
VARIATION(pie, PARAM(slices, 6, WHOLE, REAL_IN_JWILDFIRE)
               PARAM(rotation, 0.5, IN_FLAM3(0), IN_JWILDFIRE(0)) PARAM(thickness, 0.5)
               DERIVED(spacing) TRAIT(ADDS) TRAIT(COMMON) TRAIT(2D))

PREPARE(pie)
{
    if (!FOLLOWS(*p, FLAM3) && !FOLLOWS(*p, JWILDFIRE)) {
        p->slices = r_max(p->slices, 1);
        p->thickness = r_clamp(p->thickness, 0, 1);
    }
    p->spacing = TAU / p->slices;
}

APPLY(pie)
{
    real slice = r_trunc(p.slices * random01(w) + R(0.5));
    real angle = p.rotation + p.spacing * (slice + p.thickness * random01(w));
    return polar(p.weight * random01(w), angle, w->resting_z);
}
