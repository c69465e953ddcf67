/* Slices of a disc, curved up into a bowl. */
VARIATION(pie3D, PARAM(slices, 6, WHOLE, IN_JWILDFIRE(7), REAL_IN_JWILDFIRE)
                 PARAM(rotation, 0.5, IN_JWILDFIRE(0)) PARAM(thickness, 0.5)
                 DERIVED(slice_angle, rounding) TRAIT(ADDS))

PREPARE(pie3D)
{
    if (FOLLOWS(*p, JWILDFIRE)) {
        p->rounding = R(0.5);
    } else {
        p->slices = r_max(p->slices, 1);
        p->thickness = r_clamp(p->thickness, 0, 1);
    }
    p->slice_angle = TAU / p->slices;
}

APPLY(pie3D)
{
    real slice = r_trunc(p.slices * random01(w) + p.rounding);
    real angle = p.rotation + p.slice_angle * (slice + p.thickness * random01(w));
    real radius = p.weight * random01(w);
    return polar(radius, angle, (FOLLOWS(p, JWILDFIRE) ? radius : p.weight) * r_sin(radius));
}
