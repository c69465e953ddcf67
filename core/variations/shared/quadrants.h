/* Variations that give each quadrant a map of its own. Every quadrant has its own corner, so they
 * can overlap and leave gaps. */
#pragma once

#include "variations/shared/complex.h"

/* In JWildfire's order: lower right, upper right, lower left, upper left, where y grows downward.
 */
KERNEL_FUNCTION bool quadrant_holds(int quadrant, vec3 v, real corner_x, real corner_y)
{
    return r_min(quadrant & 2 ? corner_x - v.x : v.x - corner_x,
                 quadrant & 1 ? corner_y - v.y : v.y - corner_y) > 0;
}

/* The mean of `count` images, or in a gap the point itself. If `reciprocal`, each coordinate is one
 * over the sum's other. */
KERNEL_FUNCTION vec3 quadrants_result(const Walker *w, vec3 v, vec3 sum, real count,
                                      bool reciprocal, real weight)
{
    real x = count > 0 ? sum.x : v.x, y = count > 0 ? sum.y : v.y;
    vec3 image = c_number(reciprocal ? 1 / r_nonzero(y) : x, reciprocal ? 1 / r_nonzero(x) : y);
    return c_result(w, image, weight / r_max(count, 1));
}
