/* How far the outlines of some shapes reach from their centres, in the direction of an angle. */
#pragma once

#include "variations/shared/outline.h"

/* A regular polygon in the unit circle, with a corner on the x axis. */
KERNEL_FUNCTION real silhouette_polygon(real angle, real sides)
{
    return r_cos(PI / sides) / r_cos(within_slice(angle - PI / sides, TAU / sides));
}

/* It has twice as many petals as `waves`. */
KERNEL_FUNCTION real silhouette_flower(real angle, real waves)
{
    return r_abs(r_cos(waves * angle));
}

/* Spikes and notches between the radii `inner` and 1, in turn. */
KERNEL_FUNCTION real silhouette_star(real angle, real points, real inner)
{
    real sectors = angle * points * (1 / PI), edge = r_abs(2 * r_fract(sectors) - 1);
    return r_lerp(inner, 1, r_is_odd(r_floor(sectors)) ? edge : 1 - edge);
}

KERNEL_FUNCTION real silhouette_cloud(real angle, real amplitude, real frequency)
{
    real phase = frequency * angle;
    real billows = R(0.6) * r_sin(phase) + R(0.3) * r_sin(R(2.1) * phase + R(1.23)) +
                   R(0.1) * r_sin(R(4.3) * phase + R(4.56));
    return 1 + amplitude * billows;
}
