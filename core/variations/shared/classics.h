/* The formulas of flam3's variations that later ones are built from. */
#pragma once

#include "kernel/variation.h"

/* What loonie scales a point by, given the squared ratio of the disc's radius to the point's. */
KERNEL_FUNCTION real loonie_scale(real ratio2)
{
    real excess = ratio2 - 1;
    return r_sqrt(excess > 0 ? excess : 1);
}

/* For an offset from the disc's centre: spun within `radius`, and beyond it pushed out by `space`.
 * The radius is also the weight. */
KERNEL_FUNCTION vec3 lazysusan_offset(vec3 offset, real radius, real spin, real twist, real space)
{
    real r = radius_of(offset);
    bool inside = r < radius;
    vec3 spun = turned(offset, inside ? spin + twist * (radius - r) : 0);
    return scaled(spun, radius * (1 + (inside ? 0 : space) / r_nonzero(r)));
}

/* Each coordinate, shaken as far as x or y by the sine of the other's tangent. */
KERNEL_FUNCTION vec3 popcorn_shaken(vec3 v, real x, real y, real frequency)
{
    return xyz(v.x + x * r_sin(r_tan(frequency * v.y)), v.y + y * r_sin(r_tan(frequency * v.x)), 0);
}

/* The wave that bounds the oscilloscopes' band. */
KERNEL_FUNCTION real damped_wave(real x, real phase, real amplitude, real damping)
{
    return amplitude * r_exp(-damping * r_abs(x)) * r_cos(phase);
}

/* Moved away from zero, so that what was next to it is at `gap`. */
KERNEL_FUNCTION real separated(real x, real gap)
{
    real distance = r_hypot(x, gap);
    return x > 0 ? distance : -distance;
}
