/* The ellipse and the hyperbola through a point, of those with their foci at x = -1 and x = 1. */
#pragma once

#include "variations/shared/guards.h"

typedef struct {
    real height; /* flam3's measure of the ellipse: log(a + sqrt(a - 1)), a the semi-axis */
    real rise;   /* the hyperbola's asymptote runs along (x, rise) */
} Confocal;

/* By how much the distance to a focus exceeds its part along the x axis. */
KERNEL_FUNCTION real focal_excess(real along, real across_squared)
{
    return across_squared / (r_sqrt(along * along + across_squared) + r_abs(along) + NEGLIGIBLE);
}

/* The semi-axis is max(|x|, 1) + excess. Keeping the terms apart avoids cancellation near the x
 * axis, which the square roots would magnify. */
KERNEL_FUNCTION Confocal confocal_of(vec3 v)
{
    real x = r_abs(v.x), yy = v.y * v.y;
    real excess = R(0.5) * (focal_excess(x + 1, yy) + focal_excess(x - 1, yy));
    real axis = r_max(x, 1) + excess;
    Confocal curves = {r_log(axis + r_sqrt(excess + r_max(x - 1, 0))),
                       r_sqrt((excess + r_max(1 - x, 0)) * (axis + x))};
    return curves;
}
