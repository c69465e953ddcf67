/* Cuts out a chessboard of thirty rays and a spiral, which turns with `time`. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_spiralcb, PARAM(time, 0) PARAM(zoom, 1) CUT_ITEMS(0) TRAIT(2D))

APPLY(cut_spiralcb)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, -1, 1);
    vec3 at = scaled(spot.at, p.zoom);
    real spiral = turned(at, 50 * radius_of(at) - 7 * p.time).x;
    return CUT_RESULT(p, spot, w, spiral * r_sin(15 * rough_angle(at.y, at.x)) < 0);
}
