/* The Mandelbox in the plane, coloured by an estimate of the distance to it. */
#pragma once

#include "variations/shared/pattern.h"

KERNEL_FUNCTION real flat_mandelbox_scale(real time)
{
    return -5 * r_cos(R(0.1) * time);
}

KERNEL_FUNCTION vec3 flat_mandelbox_color(real scale, vec3 start)
{
    vec3 at = start;
    real slope = 1;
    for (int32_t i = 0; i < 20; i++) {
        at = plane_point(2 * r_clamp(at.x, -1, 1) - at.x, 2 * r_clamp(at.y, -1, 1) - at.y);
        real radius = radius_of(at), factor = scale * (radius < R(0.5) ? 4 : 1 / r_min(radius, 1));
        at = plus(scaled(at, factor), start);
        slope = r_abs(factor) * slope + 1;
    }
    real band = 5 * r_powr(radius_of(at) / slope, R(0.1));
    vec3 waves = xyz(r_cos(band), r_sin(10 * band + 1), r_cos(3 * band + 1));
    return each_lerp(waves, grey(1), R(0.5));
}
