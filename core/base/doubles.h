/* Arithmetic on doubles, for the host. Kernels have their own in kernel/real.h. */
#pragma once

#include <math.h>

/* NaN gives `low`. */
static inline double clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

static inline double lerp(double from, double to, double share)
{
    return from + share * (to - from);
}

static inline double to_radians(double degrees)
{
    return degrees * M_PI / 180;
}

static inline double to_degrees(double radians)
{
    return radians * 180 / M_PI;
}
