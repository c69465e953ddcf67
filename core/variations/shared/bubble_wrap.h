/* The bubbles of bubble wrap: a disc, bulged as by a lens and twisted. */
#pragma once

#include "kernel/variation.h"

/* The factor that makes a bulged disc fill its outline again. */
KERNEL_FUNCTION real bubble_wrap_fit(real radius, real gain)
{
    real rim = gain * radius;
    real furthest = rim > 2 ? 1 : rim / (R(0.25) * rim * rim + 1);
    return gain * radius / r_nonzero(furthest);
}

KERNEL_FUNCTION vec3 bubble_wrap_bulge(vec3 offset, real gain, real fit)
{
    return scaled(offset, fit / (r_square(R(0.5) * gain) * norm2(offset) + 1));
}

/* Turned clockwise, by `inner` in the middle and by `outer` on the rim. */
KERNEL_FUNCTION vec3 bubble_wrap_twist(vec3 offset, real per_radius2, real inner, real outer)
{
    return turned(offset, -r_lerp(inner, outer, norm2(offset) * per_radius2));
}
