/* Keeps a Truchet tiling of diagonals, arcs or triangles: types 0 to 2. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_truchet, TRUNCATED_PARAM(type, 0) TRUNCATED_PARAM(seed, 1000) PARAM(zoom, 10)
                       CUT_ITEMS(0) DERIVED(shift_x, shift_y) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_truchet)
{
    real reach = 7 * p->seed;
    vec3 shift = scaled(hash_pair(plane_point(reach, reach)), reach);
    p->shift_x = shift.x;
    p->shift_y = shift.y;
}

APPLY(cut_truchet)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift_x, p.shift_y);
    real way = r_fract(2 * hash_of_point(each_floor(at)));
    vec3 place = each_fract(at);
    real x = way > R(0.5) ? 1 - place.x : place.x;
    real y = r_fract(2 * way) > R(0.5) ? 1 - place.y : place.y;
    real off_arcs = r_min(off_circle(plane_point(x, y), 0, 0, R(0.5)),
                          off_circle(plane_point(x, y), 1, 1, R(0.5)));
    real beyond = by_type(p.type, r_abs(x - y) - R(0.3), off_arcs - R(0.1), x - y, x - y);
    return CUT_RESULT(p, spot, w, beyond > 0);
}
