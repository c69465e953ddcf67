/* Picking one of the roots of a complex number at random, as julian and its kin do. */
#pragma once

#include "kernel/variation.h"

/* A whole exponent of zero counts as one. */
KERNEL_FUNCTION real nonzero_whole(real whole)
{
    return whole == 0 ? 1 : whole;
}

/* For PREPARE: a power that can be divided by. */
#define NONZERO_POWER(params, power) \
    (FOLLOWS(params, APOPHYSIS) ? nonzero_whole(power) : r_nonzero(power))

/* How many steps of 1 / power turns it takes to come round: the numerator of `power` as a
 * fraction. The flame programs take up to 32767 steps whatever the power; stopping at the period
 * gives the same angles, and keeps them exact in single precision. For PREPARE. */
KERNEL_FUNCTION real root_count(real power)
{
    const real most = 32767;
    for (int denominator = 1; denominator <= 1000; denominator++) {
        real numerator = r_abs(power) * (real)denominator;
        if (r_abs(numerator - r_rint(numerator)) < R(1e-9) * numerator)
            return r_min(r_rint(numerator), most);
    }
    return most;
}

/* How many roots there are when the fraction of a power is dropped. Asked for one of none,
 * Fractorium's generator gives any whole number, and so every root that there is. For PREPARE. */
KERNEL_FUNCTION real whole_roots(real power)
{
    return r_abs(power) >= 1 ? r_floor(r_abs(power)) : root_count(power);
}

/* The angle from one root to the next, less whole turns. */
KERNEL_FUNCTION real root_spacing(real power)
{
    return TAU * r_fmod(1 / power, 1);
}

/* Fewer than `count` steps of 1 / power turns, as an angle. Whole turns are dropped, or they would
 * swamp what is added to it. */
KERNEL_FUNCTION real random_steps(Walker *w, real count, real per_power)
{
    return TAU * r_fract(random_below(w, count) * per_power);
}

/* The angle of one of the first `count` roots of a number whose own angle is `angle`. */
KERNEL_FUNCTION real random_root_angle(Walker *w, real angle, real count, real per_power)
{
    return angle * per_power + random_steps(w, count, per_power);
}

/* The point turned to `angle` about the z axis, and scaled by a power of its squared length. */
KERNEL_FUNCTION vec3 spatial_root(vec3 v, real angle, real exponent, real weight)
{
    real factor = weight * r_powr(dot(v, v), exponent);
    return polar(factor * radius_of(v), angle, factor * v.z);
}
