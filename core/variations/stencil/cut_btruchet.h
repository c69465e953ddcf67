/* Keeps the lines of a Truchet tiling of crossings and arcs. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_btruchet, PARAM(width, 2) TRUNCATED_PARAM(seed, 1000) PARAM(zoom, 10) CUT_ITEMS(0)
                        DERIVED(first_column, first_row, shift_x, shift_y, reach) TRAIT(2D))

PREPARE(cut_btruchet)
{
    /* The whole tiles are kept apart, to spare the fraction's digits. */
    vec3 shift = seeded_shift(p->seed);
    p->first_column = r_floor(shift.x);
    p->first_row = r_floor(shift.y);
    p->shift_x = r_fract(shift.x);
    p->shift_y = r_fract(shift.y);
    p->reach = p->zoom < 0 ? 1 : p->zoom * r_clamp(p->width, R(0.5), 5) / 400;
}

/* cubic_hash with its sign bit, in [-1, 1], of a tile's number, which stops at 32 bits. */
KERNEL_FUNCTION real cut_btruchet_hash(vec3 tile)
{
    real rough = 10000 * tile.x + tile.y;
    uint32_t n = 10000 * hash_word(tile.x) + hash_word(tile.y);
    n = r_abs(rough) < R(2147483648.0) ? n : rough > 0 ? 0x7fffffffu : 0x80000000u;
    n ^= n << 13;
    return (real)(int32_t)(n * (n * n * 15731u + 789221u) + 1376312589u) * R(1.0 / 2147483647);
}

APPLY(cut_btruchet)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift_x, p.shift_y);
    real chance = cut_btruchet_hash(moved_by(each_floor(at), p.first_column, p.first_row));
    vec3 offset = from_cell_middle(at);
    offset.x = chance < R(0.67) ? offset.x : -offset.x;
    real corner = offset.x + offset.y < 0 ? R(-0.5) : R(0.5);
    real off_line = chance < R(0.33) ? r_min(r_abs(offset.x), r_abs(offset.y))
                                     : off_circle(offset, corner, corner, R(0.5));
    return CUT_RESULT(p, spot, w, off_line >= p.reach);
}
