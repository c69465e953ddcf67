/* Keeps fine stripes that are whirled within twice `size` of the origin, as in op art.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_vasarely, PARAM(zoom, 1) PARAM(size, 0.5) CUT_ITEMS(0) TRAIT(2D))

APPLY(cut_vasarely)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, -1, 1);
    vec3 at = scaled(spot.at, p.zoom);
    real radius = radius_of(at), whirl = 4 * r_square(r_max(2 - radius / p.size, 0));
    real stripe = r_sin(150 * radius * r_sin(rough_angle(at.y, at.x) + R(1.57) + whirl));
    return CUT_RESULT(p, spot, w, (r_abs(at.x) >= 1) | (stripe < R(-0.4)));
}
