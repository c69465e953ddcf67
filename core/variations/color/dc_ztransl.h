/* Sets the depth from the colour, or without `overwrite` multiplies the depth by it. It only reads
 * the colour, but the walker has one only where a variation has the trait COLORS. By Xyrus02. */
VARIATION(dc_ztransl, PARAM(x0, 0) PARAM(x1, 1) PARAM(factor, 1) PARAM(overwrite, 1, WHOLE)
                      PARAM(clamp, 0, WHOLE) DERIVED(start, slope) TRAIT(COLORS)
                      IN_FILES(ALIASES("dcztransl"), PARAM_PREFIXES("ztransl_"),
                               JWILDFIRE_NAMES("pre_dcztransl", "post_dcztransl")))

PREPARE(dc_ztransl)
{
    real from = r_clamp(p->x0, 0, 1), to = r_clamp(p->x1, 0, 1);
    p->start = r_min(from, to);
    p->slope = p->factor / r_nonzero(r_abs(to - from));
}

APPLY(dc_ztransl)
{
    real level = p.slope * (w->color - p.start);
    level = p.clamp > 0 ? r_clamp(level, 0, 1) : level;
    return scaled(xyz(v.x, v.y, level * (p.overwrite > 0 ? 1 : v.z)), p.weight);
}
