/* The bands of lazysensen and glitchy1. */
#pragma once

#include "kernel/variation.h"

/* Mirrors x in `centre` if it lies in the last band of each `period`, counted outward from there.
 * `density` is the number of bands in a unit. */
KERNEL_FUNCTION real mirrored_by_band(real x, real centre, real density, real period)
{
    real band = r_floor((x - centre) * density);
    real count = band < 0 ? -band : band + 1;
    real mirrored = r_fmod(count, period) == 0 ? 2 * centre - x : x;
    return density == 0 ? x : mirrored;
}
