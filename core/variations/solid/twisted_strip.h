/* JWildfire's mobius_strip: wraps a rectangle round a ring with `twists` half turns, and tilts it.
 * By slobo777, chronologicaldot and CozyG. */

/* What becomes of a point beyond the rectangle, by `radial_mode` along x and `width_mode` along y.
 */
enum { STRIP_WRAPS, STRIP_CLAMPS, STRIP_HIDES, STRIP_LEAVES };

VARIATION(twisted_strip,
          PARAM(radius, 1) PARAM(width, 1) PARAM(twists, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(range_x, 1, SPELT("range x")) PARAM(range_y, 1, SPELT("range y"))
          PARAM(rotate_x, 0, SPELT("rotate x")) PARAM(rotate_y, 0, SPELT("rotate y"))
          PARAM(modify_z, 1, SPELT("modify z"))
          PARAM(width_mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("width mode"))
          PARAM(radial_mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("radial mode"))
          DERIVED(per_x, per_y, start, cos_x, sin_x, cos_y, sin_y) TRAIT(HIDES) TRAIT(OF_JWILDFIRE)
          IN_FILES(JWILDFIRE_NAMES("mobius_strip")))

PREPARE(twisted_strip)
{
    if (p->radial_mode < 0 || p->radial_mode > STRIP_LEAVES)
        p->radial_mode = STRIP_WRAPS;
    if (p->width_mode < 0 || p->width_mode > STRIP_LEAVES)
        p->width_mode = STRIP_WRAPS;
    p->per_x = p->range_x == 0 ? 0 : 2 / p->range_x;
    p->per_y = p->range_y == 0 ? 0 : 2 / p->range_y;
    p->start = p->range_x == 0 ? 0 : PI;
    p->cos_x = r_cos(TAU * p->rotate_x);
    p->sin_x = r_sin(TAU * p->rotate_x);
    p->cos_y = r_cos(TAU * p->rotate_y);
    p->sin_y = r_sin(TAU * p->rotate_y);
}

/* From -1 to 1 across the rectangle. */
KERNEL_FUNCTION real twisted_strip_place(real x, real range, real per_half, real mode)
{
    real place = x * per_half, half = R(0.5) * range;
    real clamped = x > half ? 1 : x < -half ? -1 : place;
    return mode == STRIP_CLAMPS ? clamped * (half * per_half) : place - r_trunc(place);
}

APPLY(twisted_strip)
{
    real fate_x = r_abs(v.x) > R(0.5) * p.range_x ? p.radial_mode : (real)STRIP_WRAPS;
    real fate_y = r_abs(v.y) > R(0.5) * p.range_y ? p.width_mode : (real)STRIP_WRAPS;
    if (fate_x == STRIP_HIDES || fate_y == STRIP_HIDES) {
        hide(w, true);
        return planar(w, 0, 0);
    }
    if (fate_x == STRIP_LEAVES || fate_y == STRIP_LEAVES)
        return planar(w, v.x, v.y);

    real along = p.start + PI * twisted_strip_place(v.x, p.range_x, p.per_x, p.radial_mode);
    real across = R(0.5) * p.width * twisted_strip_place(v.y, p.range_y, p.per_y, p.width_mode);
    vec3 section = polar(across, R(0.5) * p.twists * along, 0);
    vec3 strip = polar(p.radius + section.x, along, section.y);
    real z = p.cos_y * strip.z - p.sin_y * strip.y;
    real depth = p.modify_z != 0 ? p.modify_z * (p.cos_x * z + p.sin_x * strip.x) : w->sum.z;
    return scaled(xyz(p.cos_x * strip.x - p.sin_x * z, p.cos_y * strip.y + p.sin_y * strip.z,
                      depth),
                  p.weight);
}
