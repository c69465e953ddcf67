/* Cuts out zigzag bands. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_zigzag, PARAM(xpar, 1) PARAM(ypar, 2) PARAM(zoom, 2) CUT_ITEMS(0) TRAIT(2D))

APPLY(cut_zigzag)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(stretched(spot.at, plane_point(p.xpar, p.ypar)), p.zoom);
    vec3 place = place_in_brick(at);
    real y = r_is_odd(r_floor(at.y)) ? 1 - place.y : place.y;
    return CUT_RESULT(p, spot, w, y >= r_abs(2 * place.x - 1) - R(0.005));
}
