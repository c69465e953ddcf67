/* Colouring a point by where it lands. */
#pragma once

#include "kernel/variation.h"

KERNEL_FUNCTION real per_color_scale(real scale)
{
    return 1 / (scale == 0 ? R(1e-5) : scale);
}

/* The palette repeats, and is mirrored at zero. */
KERNEL_FUNCTION real repeating_color(real value)
{
    return r_fract(r_abs(value));
}

/* Straight stripes, across the direction (cosine, sine). */
KERNEL_FUNCTION real striped_color(vec3 place, real cosine, real sine, real offset, real per_scale)
{
    return repeating_color(R(0.5) * (per_scale * (cosine * place.x + sine * place.y + offset) + 1));
}
