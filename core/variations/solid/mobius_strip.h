/* Wraps a repeating rectangle round a Mobius strip, tilts it, and projects it onto the plane.
 * By slobo777. */
VARIATION(mobius_strip,
          PARAM(radius, 2) PARAM(width, 1) PARAM(rect_x, TAU) PARAM(rect_y, 1) PARAM(rotate_x, 0)
          PARAM(rotate_y, 0) DERIVED(per_x, per_y, cos_x, sin_x, cos_y, sin_y)
          IN_FILES(SHARES_NAME("mobius", "mobius_radius", "mobius_rect_")))

PREPARE(mobius_strip)
{
    p->per_x = p->rect_x == 0 ? 0 : 1 / (2 * p->rect_x);
    p->per_y = p->rect_y == 0 ? 0 : 1 / (2 * p->rect_y);
    p->cos_x = r_cos(TAU * p->rotate_x);
    p->sin_x = r_sin(TAU * p->rotate_x);
    p->cos_y = r_cos(TAU * p->rotate_y);
    p->sin_y = r_sin(TAU * p->rotate_y);
}

APPLY(mobius_strip)
{
    real along = p.per_x == 0 ? 0 : TAU * r_fract(v.x * p.per_x + R(0.5));
    real across = p.width * (2 * r_fract(v.y * p.per_y + R(0.5)) - 1);
    vec3 section = polar(across, R(0.5) * along, 0);
    vec3 strip = polar(p.weight * (p.radius + section.x), along, p.weight * section.y);
    real z = p.cos_y * strip.z - p.sin_y * strip.y;
    return planar(w, p.cos_x * strip.x - p.sin_x * z, p.cos_y * strip.y + p.sin_y * strip.z);
}
