/* Cutting the plane into sectors about the origin: fans and wedges. */
#pragma once

#include "kernel/variation.h"

/* Swaps x and y, then turns the two halves of each sector into each other's place. `cosine` and
 * `sine` are those of half a sector's width. */
KERNEL_FUNCTION vec3 fanned(vec3 v, real phase, real per_width, real cosine, real sine)
{
    real sectors = (bearing_of(v) + phase) * per_width;
    real s = sectors - r_trunc(sectors) > R(0.5) ? -sine : sine;
    return xyz(cosine * v.y - s * v.x, s * v.y + cosine * v.x, v.z);
}

/* Squeezes each of `count` sectors, so that gaps of the angle `gap` open between them. */
KERNEL_FUNCTION real wedged(real angle, real count, real gap)
{
    real sectors = angle * (count * (1 / TAU));
    return angle + gap * (r_floor(sectors + R(0.5)) - sectors);
}
