/* Cuts the bricks out of a wall, and keeps the mortar. By Jesus Sosa. */
#include "variations/shared/grid.h"
#include "variations/shared/stencil.h"

VARIATION(cut_bricks, TRUNCATED_PARAM(seed, 1000) PARAM(size, 0.9) PARAM(zoom, 3) CUT_ITEMS(0)
                      DERIVED(shift_x, shift_y) TRAIT(2D))

PREPARE(cut_bricks)
{
    p->size = r_clamp(p->size, R(0.1), R(0.9999));
    vec3 shift = seeded_shift(p->seed);
    p->shift_x = floor_mod(shift.x, 2);
    p->shift_y = floor_mod(shift.y, 2);
}

APPLY(cut_bricks)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift_x, p.shift_y);
    vec3 place = moved_by(place_in_brick(at), R(-0.5), R(-0.5));
    return CUT_RESULT(p, spot, w, 2 * square_radius(place) < p.size);
}
