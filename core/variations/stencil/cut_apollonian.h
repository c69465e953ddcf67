/* Keeps the circles of an Apollonian packing. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_apollonian, TRUNCATED_PARAM(levels, 4) PARAM(zoom, 2) CUT_ITEMS(0) TRAIT(2D))

PREPARE(cut_apollonian)
{
    p->levels = r_clamp(p->levels, 1, 10);
    p->zoom = usual_zoom(p->zoom);
}

APPLY(cut_apollonian)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    real magnified = 1;
    for (int32_t level = 0; level < r_to_int(p.levels); level++) {
        at = plane_point(floor_mod(at.x + 1, 2) - 1, floor_mod(at.y + 1, 2) - 1);
        real inversion = R(1.34) / norm2(at);
        at = scaled(at, inversion);
        magnified *= inversion;
    }
    return CUT_RESULT(p, spot, w, r_abs(at.y) > R(0.004) * magnified);
}
