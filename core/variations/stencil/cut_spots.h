/* Keeps the spots where a fractal noise is low. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_spots, TRUNCATED_PARAM(seed, 0) PARAM(zoom, 0.3) CUT_ITEMS(0)
                     DERIVED(shift_x, shift_y) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_spots)
{
    vec3 shift = seeded_shift(p->seed);
    p->shift_x = shift.x;
    p->shift_y = shift.y;
}

APPLY(cut_spots)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, -1, 1);
    vec3 at = moved_by(scaled(spot.at, 43 * p.zoom), p.shift_x, p.shift_y);
    real height = 0, share = 1;
    for (int32_t octave = 0; octave < 6; octave++) {
        share /= 2;
        height += share * hashed_value_noise(at);
        at = scaled(at, 2);
    }
    return CUT_RESULT(p, spot, w, height >= R(0.4));
}
