/* Rose curves, and how Gregg Helt's curves let a point's own place spread them. */
#pragma once

#include "variations/shared/complex.h"

/* The turns after which r = cos(t n / d) closes, or `otherwise` if n / d is no plain fraction. With
 * an odd whole ratio half a turn will do, unless the curve is `offset`. For PREPARE. */
KERNEL_FUNCTION real rose_turns(real n, real d, bool offset, real otherwise)
{
    if (r_fract(n / d) == 0)
        return r_is_odd(n / d) && !offset ? R(0.5) : 1;
    if (r_fract(n) != 0 || r_fract(d) != 0)
        return otherwise;
    real divisor = r_abs(n), rest = r_abs(d);
    for (int step = 0; step < 100 && rest > 0; step++) {
        real next = r_fmod(divisor, rest);
        divisor = rest;
        rest = next;
    }
    return d / divisor * (r_is_odd(n / divisor) && r_is_odd(d / divisor) ? R(0.5) : 1);
}

/* A mode from 0 to `last`; any other counts as 0. For PREPARE. */
KERNEL_FUNCTION real spreading_mode(real mode, real last)
{
    return mode >= 0 && mode <= last ? mode : 0;
}

/* One coordinate of a point on a curve, spread by the given point's coordinate or distance. */
KERNEL_FUNCTION real spread_from_curve(real on_curve, real given, real distance, real mode,
                                       real spread, bool outside)
{
    real alongside = on_curve < 0 ? -r_abs(given) : r_abs(given);
    real shift = mode == 1 ? (distance - 1) * on_curve : 0;
    shift = mode == 2 ? alongside - on_curve : shift;
    shift = mode == 3 ? (outside ? alongside : -alongside) : shift;
    shift = mode == 5 ? given : shift;
    return mode == 4 ? on_curve * (R(0.5) * distance + spread) : on_curve + spread * shift;
}
