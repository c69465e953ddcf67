/* Paints Truchet tiles, flipped at random: a maze, arcs or triangles. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_truchet, CAST_PARAM(type, 0) PARAM(zoom, 10) PATTERN_ITEMS TRAIT(NEEDS_DOUBLE))

KERNEL_FUNCTION real dc_truchet_arc(vec3 from_corner)
{
    return r_abs(radius_of(from_corner) - R(0.5)) < R(0.1) ? 1 : 0;
}

APPLY(dc_truchet)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = scaled(place, p.zoom), tile = each_fract(at);
    real flips = 2 * hash_of_point(each_floor(at));
    tile.x = r_fract(flips) > R(0.5) ? 1 - tile.x : tile.x;
    tile.y = r_fract(2 * flips) > R(0.5) ? 1 - tile.y : tile.y;
    real maze = smooth_step(R(0.3), 0, r_abs(tile.y - tile.x));
    real arcs = dc_truchet_arc(tile) + dc_truchet_arc(moved_by(tile, -1, -1));
    real light = p.type < 1 ? maze : p.type < 2 ? arcs : hard_step(tile.x, tile.y);
    return PATTERN_RESULT(p, w, place, grey(light));
}
