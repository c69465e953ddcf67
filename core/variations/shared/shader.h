/* The vocabulary of fragment shaders, for variations that draw a pattern. A point of the plane is
 * a vec3 whose z is zero, and a colour is one with red, green and blue from 0 to 1. */
#pragma once

#include "variations/shared/complex.h"
#include "variations/shared/noise.h"
#include "variations/shared/space.h"

KERNEL_FUNCTION vec3 plane_point(real x, real y)
{
    return xyz(x, y, 0);
}

KERNEL_FUNCTION vec3 grey(real level)
{
    return xyz(level, level, level);
}

/* The remainder that has the divisor's sign: GLSL's mod. */
KERNEL_FUNCTION real floor_mod(real x, real divisor)
{
    return x - divisor * r_floor(x / divisor);
}

KERNEL_FUNCTION real saturated(real x)
{
    return r_clamp(x, 0, 1);
}

/* 0 before the edge, and 1 from there on: GLSL's step. */
KERNEL_FUNCTION real hard_step(real edge, real x)
{
    return x < edge ? R(0) : R(1);
}

/* The cubic that leaves 0 and reaches 1 with no slope. */
KERNEL_FUNCTION real smooth_ramp(real share)
{
    return share * share * (3 - 2 * share);
}

/* 0 at `from` and 1 at `to`, which may be the lower: GLSL's smoothstep. */
KERNEL_FUNCTION real smooth_step(real from, real to, real x)
{
    return smooth_ramp(saturated((x - from) / (to - from)));
}

KERNEL_FUNCTION vec3 each_abs(vec3 v)
{
    return xyz(r_abs(v.x), r_abs(v.y), r_abs(v.z));
}

KERNEL_FUNCTION vec3 each_floor(vec3 v)
{
    return xyz(r_floor(v.x), r_floor(v.y), r_floor(v.z));
}

KERNEL_FUNCTION vec3 each_fract(vec3 v)
{
    return minus(v, each_floor(v));
}

KERNEL_FUNCTION vec3 each_sin(vec3 v)
{
    return xyz(r_sin(v.x), r_sin(v.y), r_sin(v.z));
}

KERNEL_FUNCTION vec3 each_cos(vec3 v)
{
    return xyz(r_cos(v.x), r_cos(v.y), r_cos(v.z));
}

/* Moved in the plane. */
KERNEL_FUNCTION vec3 moved_by(vec3 v, real x, real y)
{
    return xyz(v.x + x, v.y + y, v.z);
}

/* GLSL's mix. */
KERNEL_FUNCTION vec3 each_lerp(vec3 from, vec3 to, real share)
{
    return plus(from, scaled(minus(to, from), share));
}

/* The offset from the middle of the unit square that holds v. */
KERNEL_FUNCTION vec3 from_cell_middle(vec3 v)
{
    return plane_point(r_fract(v.x) - R(0.5), r_fract(v.y) - R(0.5));
}

/* JWildfire's shaders take this for atan2. It is exact at every eighth of a turn, and up to four
 * degrees off between, which shows in their patterns. */
KERNEL_FUNCTION real rough_angle(real y, real x)
{
    real angle = PI / 2 * (1 - x / (r_abs(x) + r_abs(y)));
    return y < 0 ? -angle : angle;
}

/* The hashes below need TRAIT(NEEDS_DOUBLE), as magnified_sine explains. All are in [0, 1). */

KERNEL_FUNCTION real hash_of_angle(real angle)
{
    return r_fract(R(43758.5453) * r_sin(angle));
}

/* sine_hash with a longer factor, and so other values: `random` in The Book of Shaders. */
KERNEL_FUNCTION real hash_of_point(vec3 v)
{
    return r_fract(R(43758.5453123) * r_sin(R(12.9898) * v.x + R(78.233) * v.y));
}

/* Two numbers for a point of the plane: `random2` in the same book. */
KERNEL_FUNCTION vec3 hash_pair(vec3 v)
{
    return plane_point(hash_of_angle(R(127.1) * v.x + R(311.7) * v.y),
                       hash_of_angle(R(269.5) * v.x + R(183.3) * v.y));
}

/* Blends a hash of the four corners of a unit square, by the shares in `blend`. The hash magnifies
 * by `gain` the sine of a corner's dot product with `key`. */
KERNEL_FUNCTION real blended_corner_hash(vec3 cell, vec3 blend, vec3 key, real gain)
{
    real sum = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        real x = (real)(corner & 1), y = (real)(corner >> 1);
        sum += r_lerp(1 - blend.x, blend.x, x) * r_lerp(1 - blend.y, blend.y, y) *
               r_fract(gain * r_sin(key.x * (cell.x + x) + key.y * (cell.y + y)));
    }
    return sum;
}

/* Blends hash_of_point smoothly between the whole points. */
KERNEL_FUNCTION real hashed_value_noise(vec3 v)
{
    vec3 blend = plane_point(smooth_ramp(r_fract(v.x)), smooth_ramp(r_fract(v.y)));
    return blended_corner_hash(each_floor(v), blend, plane_point(R(12.9898), R(78.233)),
                               R(43758.5453123));
}
