/* The falloff blurs grow with the distance from a centre. Their `noise` is a random point in the
 * unit cube, and `reach` the size of the blur along each axis. */
#pragma once

#include "variations/shared/space.h"

KERNEL_FUNCTION real falloff_amount(real distance, real invert, real sharp_distance, real strength)
{
    real flip = r_ceil(r_clamp(invert, 0, 1));
    real excess = r_max(flip + (1 - 2 * flip) * distance, 0) - sharp_distance;
    return r_max(R(0.04) * strength * excess, 0);
}

KERNEL_FUNCTION vec3 falloff_along_axes(vec3 v, vec3 noise, vec3 reach)
{
    return plus(v, stretched(noise, reach));
}

/* The radius, the longitude and the latitude, each blurred. */
KERNEL_FUNCTION vec3 falloff_coordinates(vec3 v, real radius, vec3 noise, vec3 reach)
{
    real sine = v.z / r_nonzero(radius);
    /* Only rounding can take a point's own latitude past a pole. */
    real latitude = r_asin(r_abs(sine) < R(1.00001) ? r_clamp(sine, -1, 1) : sine);
    return falloff_along_axes(xyz(radius, angle_of(v), latitude), noise, reach);
}

/* The point that has those. */
KERNEL_FUNCTION vec3 falloff_on_sphere(vec3 v, real radius, vec3 noise, vec3 reach)
{
    vec3 moved = falloff_coordinates(v, radius, noise, reach);
    return from_latitude(moved.x, moved.y, moved.z);
}

/* The same about the origin, which stays put. */
KERNEL_FUNCTION vec3 falloff_about_origin(vec3 v, vec3 noise, vec3 reach)
{
    real radius = length_of(v);
    return scaled(falloff_on_sphere(v, radius, noise, reach), radius > 0 ? 1 : 0);
}

/* Noise in a fan that widens with the amount, so that a slight blur is a streak along x. */
KERNEL_FUNCTION vec3 falloff_fanned(vec3 noise, real amount)
{
    return from_latitude(noise.x, PI * amount * noise.z, TAU * amount * noise.y);
}

KERNEL_FUNCTION void falloff_shift_color(Walker *w, real shift)
{
    w->color = r_fract(r_abs(w->color + shift));
}
