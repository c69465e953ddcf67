/* Keeps a hexagonal grid of dots. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_hexdots, PARAM(size, 0.5) PARAM(zoom, 4) CUT_ITEMS(0) TRAIT(2D))

PREPARE(cut_hexdots)
{
    p->size = r_clamp(p->size, R(0.01), 1);
    p->zoom = usual_zoom(p->zoom);
}

APPLY(cut_hexdots)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    vec3 centre = nearest_staggered(at, R(1.732));
    return CUT_RESULT(p, spot, w,
                      R(3.2) * norm2(moved_by(at, -centre.x, R(-1.732) * centre.y)) > p.size);
}
