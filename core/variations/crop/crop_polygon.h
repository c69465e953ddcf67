/* Hides what lies outside a circle, pentagon, hexagon, octagon or hexagram: types 0 to 4.
 * By Jesus Sosa. */
#include "variations/shared/figure_distance.h"
#include "variations/shared/stencil.h"

VARIATION(crop_polygon, TRUNCATED_PARAM(type, 4) PARAM(radius, 0.35) CROP_ITEMS(0))

KERNEL_FUNCTION real crop_polygon_distance(vec3 v, real type, real radius)
{
    real convex = by_type(type, radius_of(v) - radius, pentagon_distance(v, radius),
                          hexagon_distance(v, radius), octagon_distance(v, radius));
    return type < 4 ? convex : hexagram_distance(v, radius);
}

APPLY(crop_polygon)
{
    return CROP_RESULT(p, v, w, crop_polygon_distance(v, p.type, p.radius) > 0);
}
