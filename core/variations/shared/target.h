/* The bands of a shooting target, turned alternately by two angles. */
#pragma once

#include "kernel/variation.h"

/* `level` tells the band, and a pair of bands is `size` wide. */
KERNEL_FUNCTION vec3 target_turned(vec3 v, real level, real size, real even, real odd)
{
    return turned(v, r_fract(level / size) < R(0.5) ? even : odd);
}

/* The same, where a size of zero or less gives bands too narrow to tell apart: either by chance. */
KERNEL_FUNCTION vec3 target_mixed(Walker *w, vec3 v, real level, real size, real even, real odd)
{
    real chance = random01(w);
    return target_turned(v, size > EPS ? level : chance, size > EPS ? size : 1, even, odd);
}
