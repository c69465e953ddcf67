/* Slices of a disc, curved up into a bowl. */
VARIATION(pie3D, PARAM(slices, 6, WHOLE) PARAM(rotation, 0.5) PARAM(thickness, 0.5)
                 DERIVED(slice_angle) TRAIT(ADDS))

PREPARE(pie3D)
{
    p->slices = r_max(p->slices, 1);
    p->thickness = r_clamp(p->thickness, 0, 1);
    p->slice_angle = TAU / p->slices;
}

APPLY(pie3D)
{
    real slice = random_below(w, p.slices);
    real angle = p.rotation + p.slice_angle * (slice + p.thickness * random01(w));
    real radius = p.weight * random01(w);
    return polar(radius, angle, p.weight * r_sin(radius));
}
