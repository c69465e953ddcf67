/* The bands of a shooting target, turned alternately by two angles. */
#pragma once

#include "kernel/variation.h"

/* `level` tells the band, and a pair of bands is `size` wide. */
KERNEL_FUNCTION vec3 target_turned(vec3 v, real level, real size, real even, real odd)
{
    return turned(v, r_fract(level / size) < R(0.5) ? even : odd);
}
