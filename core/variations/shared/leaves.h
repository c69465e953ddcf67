/* For the outlines of leaves and flowers. */
#pragma once

#include "kernel/variation.h"

/* 1, or by the chance `filled` anything less: what scales a point of the outline. */
KERNEL_FUNCTION real leaf_filling(Walker *w, real filled)
{
    real chance = random01(w);
    real depth = random01(w);
    return chance < filled ? depth : 1;
}

/* For a constant exponent below 16, of which only a few products remain. */
KERNEL_FUNCTION real leaf_power(real x, int exponent)
{
    real x2 = x * x, x4 = x2 * x2;
    return (exponent & 1 ? x : 1) * (exponent & 2 ? x2 : 1) * (exponent & 4 ? x4 : 1) *
           (exponent & 8 ? x4 * x4 : 1);
}

/* The point at an angle that runs clockwise from the y axis. */
KERNEL_FUNCTION vec3 on_bearing(const Walker *w, real radius, real bearing)
{
    return planar(w, radius * r_sin(bearing), radius * r_cos(bearing));
}
