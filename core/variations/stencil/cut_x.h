/* Cuts out the two diagonals. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_x, PARAM(zoom, 1) PARAM(size, 0.1) CUT_ITEMS(0) TRAIT(2D))

APPLY(cut_x)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = each_abs(scaled(spot.at, p.zoom));
    real beyond = r_abs(at.y - at.x) * (1 / SQRT2) - p.size;
    return CUT_RESULT(p, spot, w, smooth_step(0, R(0.009), beyond) < R(0.1));
}
