/* Cuts out a random half of a grid's squares, and rounds the corners that they enclose.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_fun, TRUNCATED_PARAM(seed, 1000) PARAM(zoom, 10) CUT_ITEMS(0)
                   DERIVED(shift_x, shift_y) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_fun)
{
    vec3 shift = seeded_shift(p->seed);
    p->shift_x = shift.x;
    p->shift_y = shift.y;
}

APPLY(cut_fun)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift_x, p.shift_y);
    vec3 cell = each_floor(at), offset = from_cell_middle(at);
    real beside = cell.x + r_sign(offset.x), above = cell.y + r_sign(offset.y);
    real least_neighbour = r_min(r_min(sine_hash(beside, cell.y, 0), sine_hash(cell.x, above, 0)),
                                 sine_hash(beside, above, 0));
    real chance = r_max(sine_hash(cell.x, cell.y, 0),
                        radius_of(offset) > R(0.505) ? least_neighbour : 0);
    return CUT_RESULT(p, spot, w, chance >= R(0.5));
}
