/* Gathers the plane into scattered discs of many sizes, one for each whole point within the radius
 * n. By Tatyana Zabanova. */
#include "variations/shared/circular_blur.h"
#include "variations/shared/grid.h"
#include "variations/shared/scatter.h"

VARIATION(r_circleblur, PARAM(n, 1) PARAM(seed, 0) PARAM(dist, 0.5) PARAM(min, 0.1) PARAM(max, 1)
                        TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

APPLY(r_circleblur)
{
    real radius = r_fmod(radius_of(v), r_abs(p.n));
    vec3 cell = nearest_whole_point(polar(radius, angle_of(v) + radius, 0));
    vec3 stray = c_number(circular_hash(R(269.5) * cell.x + R(183.3) * cell.y + p.seed),
                          circular_hash(R(127.1) * cell.x + R(311.7) * cell.y + p.seed));
    real size = r_lerp(p.min, p.max,
                       circular_hash(R(78.233) * cell.x + R(12.9898) * cell.y + p.seed));
    real reach = R(0.5) * size * r_sqrt(random01(w));
    return displaced(w, plus(cell, random_on_circle(w, reach, 0)), stray, p.dist, p.weight);
}
