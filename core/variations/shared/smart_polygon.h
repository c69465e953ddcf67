/* The polygons of the crops and of smartshape: their sides are at distance 1 from the origin, and
 * one of them faces along the negative x axis. */
#pragma once

#include "kernel/variation.h"

/* The angle from the middle of the nearest side, as a share of a side: in [-1/2, 1/2]. */
KERNEL_FUNCTION real place_on_side(real angle, real sides)
{
    real place = (angle * (1 / TAU) + R(0.5)) * sides;
    return place - r_rint(place);
}

/* The distance to the outline. It is huge, but never negative, along a strip's two sides. */
KERNEL_FUNCTION real side_distance(real place, real side_angle)
{
    return 1 / r_max(r_cos(place * side_angle), R(1e-16));
}

/* The `rounding` below for a `roundstr` parameter. */
KERNEL_FUNCTION real corner_rounding(real strength, real sides)
{
    return 2 * strength / (sides * r_sin(PI / sides));
}

/* The same with the corners pulled toward the unit circle, all raised to `distortion`. */
KERNEL_FUNCTION real rounded_side_distance(real place, real side_angle, real rounding, real width,
                                           real distortion)
{
    real pull = rounding * r_powr(r_max(2 * r_abs(place), EPS), width);
    return r_powr(r_abs(r_lerp(side_distance(place, side_angle), 1, pull)), distortion);
}
