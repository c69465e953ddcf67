/* Cuts out blobs that merge, one to each cell of a grid. They wander with `time`. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_metaballs, PARAM(zoom, 7) PARAM(time, 0) CUT_ITEMS(0) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_metaballs)
{
    p->zoom = usual_zoom(p->zoom);
}

APPLY(cut_metaballs)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = scaled(spot.at, p.zoom);
    real field = 1;
    for (int32_t neighbour = 0; neighbour < 9; neighbour++) {
        int32_t column = neighbour % 3 - 1, row = neighbour / 3 - 1;
        vec3 cell = moved_by(each_floor(at), (real)column, (real)row);
        vec3 swing = each_sin(moved_by(scaled(hash_pair(cell), R(6.2831)), p.time, p.time));
        vec3 centre = plus(cell, scaled(moved_by(swing, 1, 1), R(0.5)));
        field *= r_min(radius_of(minus(centre, at)), 1);
    }
    return CUT_RESULT(p, spot, w, field < R(0.06));
}
