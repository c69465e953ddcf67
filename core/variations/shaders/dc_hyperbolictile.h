/* Paints black and white tiles in the Poincare disc. By Jesus Sosa. */
#include "variations/shared/pattern_hyperbolictile.h"

VARIATION(dc_hyperbolictile, PARAM(zoom, 1) PATTERN_ITEMS)

APPLY(dc_hyperbolictile)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2), at = scaled(place, r_clamp(p.zoom, R(0.01), 50));
    return PATTERN_RESULT(p, w, place, hyperbolic_tile_color(at));
}
