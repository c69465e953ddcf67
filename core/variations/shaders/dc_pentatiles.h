/* Paints the Cairo tiling of pentagons in random colours. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_pentatiles,
          PARAM(zoom, 20) CAST_PARAM(border, 1) PARAM(width, 0.1) PATTERN_ITEMS TRAIT(NEEDS_DOUBLE))

PREPARE(dc_pentatiles)
{
    p->zoom = r_clamp(p->zoom, 1, 100);
    p->width = r_clamp(p->width, R(0.01), R(0.25));
}

KERNEL_FUNCTION real dc_pentatiles_line(real distance, real width)
{
    return smooth_step(width, 0, r_abs(distance));
}

/* The pattern repeats in squares, each mirrored into quarters. Two slanting sides cross a quarter,
 * and the others lie along its edges. */
APPLY(dc_pentatiles)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), squares = scaled(place, p.zoom / (2 * SQRT3));
    vec3 offset = scaled(from_cell_middle(squares), 2 * SQRT3), at = each_abs(offset);
    real high = (SQRT3 + 1) / 2, half_side = (SQRT3 - 1) / 2;
    real above = (at.x + SQRT3 * (at.y - high)) / 2, left = (at.y - SQRT3 * (at.x - half_side)) / 2;

    vec3 group = scaled(each_floor(squares), 2);
    if (above > 0)
        group = moved_by(group, r_sign(offset.x), r_sign(offset.y));
    real tile = 4 + hard_step(above, 0) + 2 * hard_step(left, 0) + 8 * (group.x + 12 * group.y);
    real light = r_lerp(R(0.4), 1, r_fract(1234 * r_sin(43 * tile)));

    real ink = dc_pentatiles_line(above, p.width) + dc_pentatiles_line(left, p.width);
    ink += dc_pentatiles_line(at.x, p.width) * hard_step(high, at.y);
    ink += dc_pentatiles_line(at.y, p.width) * hard_step(at.x, half_side);
    ink += dc_pentatiles_line(SQRT3 - at.x, p.width) * hard_step(at.y, half_side);
    ink += dc_pentatiles_line(SQRT3 - at.y, p.width) * hard_step(high, at.x);
    light *= p.border >= 1 ? 1 - ink : 1;
    return PATTERN_RESULT(p, w, place, scaled(rainbow_color(tile), light));
}
