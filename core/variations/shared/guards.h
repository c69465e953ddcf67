/* How the flame programs keep a denominator from zero. */
#pragma once

#include "kernel/variation.h"

/* Changes no sum but one that is next to zero, and a float can hold its reciprocal. */
#define NEGLIGIBLE R(1e-30)

/* What JWildfire adds, which is zero to a float. */
#if REAL_IS_DOUBLE
#define JWILDFIRES_EPS R(1e-300)
#else
#define JWILDFIRES_EPS R(0)
#endif

/* What to add to a square before dividing by it. flam3's EPS shows where the square is small. */
#define PADDING(params) (FOLLOWS(params, FLAM3) ? EPS : NEGLIGIBLE)

/* In PREPARE: a square that is not zero, exactly as the program in question makes it. */
#define NONZERO_SQUARE(params, x) \
    (FOLLOWS(params, FLAM3) ? r_square(x) + EPS : r_nonzero(r_square(x)))

/* One over the distance from the z axis. Times the point, it gives zero on the axis. */
KERNEL_FUNCTION real per_radius(vec3 v)
{
    return 1 / r_sqrt(norm2(v) + NEGLIGIBLE);
}
