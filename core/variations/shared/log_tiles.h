/* Copies of a pattern in a row, which fade with their distance. */
#pragma once

#include "variations/shared/scatter.h"

/* Whole numbers of either sign, times `gaps`. `spread` is their mean size before rounding. */
KERNEL_FUNCTION vec3 random_tile_offset(Walker *w, vec3 gaps, real spread)
{
    gaps.x *= r_rint(random_exponential(w, spread));
    gaps.y *= r_rint(random_exponential(w, spread));
    gaps.z *= r_rint(random_exponential(w, spread));
    return gaps;
}
