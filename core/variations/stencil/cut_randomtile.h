/* Cuts out the arcs of a tile that is turned at random, with three lines through each edge.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_randomtile, TRUNCATED_PARAM(seed, 1000) PARAM(zoom, 5) CUT_ITEMS(0)
                          DERIVED(shift_x, shift_y) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_randomtile)
{
    vec3 shift = seeded_shift(p->seed);
    p->shift_x = shift.x;
    p->shift_y = shift.y;
}

KERNEL_FUNCTION real cut_randomtile_hash(vec3 tile)
{
    return hash_of_angle(R(127.183) * tile.x + R(157.927) * tile.y);
}

APPLY(cut_randomtile)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift_x, p.shift_y);
    vec3 tile = each_floor(at);
    real quarters = r_floor(4 * cut_randomtile_hash(tile));
    bool has_loop = cut_randomtile_hash(moved_by(tile, R(27.93), R(27.93))) > R(0.33);
    vec3 offset = turned(from_cell_middle(at), quarters * R(3.14159 / 2));
    real edge = R(0.5), eighth = R(0.125);
    real upper_left = r_hypot(offset.x + edge, offset.y - edge);
    real behind = r_min(r_abs(upper_left - R(0.25)), r_abs(upper_left - edge));
    behind = r_min(behind, has_loop ? off_circle(offset, eighth, edge, eighth)
                                    : r_abs(upper_left - R(0.75)));
    behind = r_min(behind, off_circle(offset, edge, eighth, eighth));
    behind = r_min(behind, off_circle(offset, edge, -edge, R(0.25)));
    /* Three arcs round the lower left corner cover the others. */
    real lower_left = r_hypot(offset.x + edge, offset.y + edge),
         off_middle = r_abs(lower_left - edge);
    real in_front = r_min(off_middle, r_abs(off_middle - R(0.25)));
    return CUT_RESULT(p, spot, w, r_min(r_max(behind, R(0.75) - lower_left), in_front) < R(0.0425));
}
