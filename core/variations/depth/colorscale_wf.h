/* Raises the point by its palette coordinate. With `sides` it fills the column below. */
VARIATION(colorscale_wf, PARAM(scale_x, 0) PARAM(scale_y, 0) PARAM(scale_z, 0.5) PARAM(offset_z, 0)
                         PARAM(reset_z, 0) PARAM(sides, 0) DERIVED(fill) TRAIT(ADDS) TRAIT(COLORS)
                         TRAIT(OF_JWILDFIRE))

PREPARE(colorscale_wf)
{
    p->fill = p->sides > 0 && p->reset_z <= 0 ? 1 : 0;
}

APPLY(colorscale_wf)
{
    real height = p.weight * p.scale_z * w->color + p.offset_z;
    height *= 1 - p.fill * random01(w);
    w->sum.z = p.reset_z > 0 ? 0 : w->sum.z;
    return xyz(p.weight * p.scale_x * v.x, p.weight * p.scale_y * v.y, height);
}
