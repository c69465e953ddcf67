/* Cuts out the pieces of a slanted jigsaw puzzle, which slides with `time`. `seed` has no effect.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_jigsaw, TRUNCATED_PARAM(seed, 1000) PARAM(time, 0) PARAM(zoom, 4) CUT_ITEMS(0)
                      TRAIT(2D) TRAIT(NEEDS_DOUBLE))

APPLY(cut_jigsaw)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.time, 0);
    vec3 cell = moved_by(each_floor(at), 1, 1), offset = from_cell_middle(at);
    /* A cell has the border of two pieces on a diagonal. Their middles are at two of its corners.
     */
    vec3 corner = plane_point(floor_mod(cell.x, 2) - R(0.5), floor_mod(cell.y, 2) - R(0.5));
    corner = scaled(corner, dot(corner, offset) < 0 ? -1 : 1);
    real body = R(0.7) * (r_abs(offset.x - corner.x) + r_abs(offset.y - corner.y)) - R(0.65);
    real knob = radius_of(minus(offset, scaled(corner, R(0.2)))) - R(0.2);
    bool has_socket = (r_fract(R(1e5) * r_sin(27 * cell.x + 57 * cell.y)) - R(0.5)) * corner.x < 0;
    real distance = r_min(has_socket ? r_max(body, R(0.1) - knob) : body, knob);
    return CUT_RESULT(p, spot, w, distance < R(0.0008));
}
