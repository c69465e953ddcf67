/* Random numbers of several distributions, and random points in simple shapes. */
#pragma once

#include "kernel/variation.h"

/* In [-1/2, 1/2). */
KERNEL_FUNCTION real random_centred(Walker *w)
{
    return random01(w) - R(0.5);
}

/* In the unit square about the origin. */
KERNEL_FUNCTION vec3 random_in_square(Walker *w)
{
    real x = random_centred(w);
    return xyz(x, random_centred(w), 0);
}

/* In the unit cube about the origin. */
KERNEL_FUNCTION vec3 random_in_cube(Walker *w)
{
    vec3 point = random_in_square(w);
    return xyz(point.x, point.y, random_centred(w));
}

KERNEL_FUNCTION vec3 random_on_circle(Walker *w, real radius, real z)
{
    return polar(radius, TAU * random01(w), z);
}

/* In [0, 1]. With power 1 its density is an arch of a sine; higher powers push it outward. */
KERNEL_FUNCTION real random_sine_radius(Walker *w, real power)
{
    return r_acos(r_min(2 * r_powr(random01(w), power) - 1, 1)) * (1 / PI);
}

/* In the standard normal distribution of the plane, by Box and Muller's method. */
KERNEL_FUNCTION vec3 random_normal_pair(Walker *w)
{
    real radius = r_sqrt(2 * r_abs(r_log(1 - random01(w))));
    return random_on_circle(w, radius, 0);
}

/* The result of a planar blur that moves `v` by `amount` times `offset`. */
KERNEL_FUNCTION vec3 displaced(const Walker *w, vec3 v, vec3 offset, real amount, real weight)
{
    return planar(w, weight * (v.x + amount * offset.x), weight * (v.y + amount * offset.y));
}

/* Of either sign, and exponentially rarer the larger it is. `spread` is its mean size. */
KERNEL_FUNCTION real random_exponential(Walker *w, real spread)
{
    real signed_spread = random_bit(w) ? spread : -spread;
    return signed_spread * r_log(1 - random01(w));
}

/* The bell curve of JWildfire's pre blurs: six uniform numbers, summed and centred. */
KERNEL_FUNCTION real random_wide_bell(Walker *w)
{
    real sum = random_bell(w);
    sum += random01(w);
    return sum + random01(w) - 1;
}
