/* Cuts out a warped double spiral of circles, squares, hexagons or octagons: types 0 to 3. `seed`
 * has no effect. By Jesus Sosa. */
#include "variations/shared/grid.h"
#include "variations/shared/stencil.h"

VARIATION(cut_swarp, TRUNCATED_PARAM(seed, 1000) PARAM(time, 0) TRUNCATED_PARAM(type, 0)
                     PARAM(zoom, 1) CUT_ITEMS(0) TRAIT(2D))

KERNEL_FUNCTION real cut_swarp_wave(real x, real time)
{
    return r_sin(5 * x + r_cos(11 * x + time) + time);
}

KERNEL_FUNCTION real cut_swarp_reach(vec3 v, real type)
{
    real hexagon = SQRT3 / 2 * hexagon_reach(plane_point(v.y, v.x));
    return by_type(type, radius_of(v), square_radius(v), hexagon, octagon_reach(v));
}

APPLY(cut_swarp)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    real warp = (cut_swarp_wave(at.x, p.time) + cut_swarp_wave(at.y, p.time)) / 100;
    at = moved_by(at, warp, warp);
    at.y += r_sin(7 * at.x + r_cos(4 * at.x + 2 * p.time) + p.time) / 20;
    /* Each strip has its rings about another centre, so that they join up as spirals. */
    real strip = 2 * r_ceil(at.x) - 1;
    real reach = cut_swarp_reach(moved_by(at, 0, strip / 6), p.type);
    return CUT_RESULT(p, spot, w, r_sin(R(3.14159 / 2) * (strip + 30 * reach)) > R(0.25));
}
