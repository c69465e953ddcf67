/* Black and white tiles in the Poincare disc. The point is turned by eighths into one sector and
 * mirrored in a circle there, until it stays in the sector. The count of eighths gives the colour.
 */
#pragma once

#include "variations/shared/pattern.h"

/* The mirror's centre is on the y axis, and its squared radius is the square root of 2. */
#define HYPERBOLIC_TILE_MIRROR R(1.55377397403003730734)

KERNEL_FUNCTION vec3 hyperbolic_tile_color(vec3 place)
{
    vec3 at = place;
    real count = 0;
    for (int32_t i = 0; i < 7; i++) {
        real angle = rough_angle(at.y, at.x);
        real eighths = floor_mod(2 - r_min(r_floor(angle * (4 / PI)), 3), 8);
        if (i > 0 && eighths == 0)
            break;
        count += eighths;
        at = moved_by(polar(radius_of(at), angle + PI / 4 * eighths, 0), 0,
                      -HYPERBOLIC_TILE_MIRROR);
        at = moved_by(scaled(at, SQRT2 / norm2(at)), 0, HYPERBOLIC_TILE_MIRROR);
    }
    return grey(norm2(place) <= 1 && r_is_odd(count) ? R(1) : R(0));
}
