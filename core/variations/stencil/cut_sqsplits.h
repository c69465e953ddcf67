/* Cuts two opposite sectors out of each square of a grid. They turn with `time`, and neighbours the
 * other way. `seed` has no effect. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_sqsplits,
          TRUNCATED_PARAM(seed, 1000) PARAM(time, 0.9) PARAM(zoom, 2) CUT_ITEMS(0) TRAIT(2D))

APPLY(cut_sqsplits)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    vec3 offset = from_cell_middle(at);
    real turns = rough_angle(offset.x, offset.y) * R(1 / 6.3);
    bool odd = r_is_odd(r_floor(at.x) + r_floor(at.y));
    real phase = r_fract(R(0.7) * p.time + 2 * (odd ? turns : -turns));
    return CUT_RESULT(p, spot, w, 180 * radius_of(offset) * (phase - R(0.5)) < 1);
}
