/* Picking one of the roots of a complex number, as julian and its kin do. */
#pragma once

#include "kernel/variation.h"

/* Fractorium's generator, asked for one of no roots, gives any whole number. This many stand for
 * them all. */
#define ANY_ROOT 1000

/* How many roots there are when the fraction of a power is dropped. */
KERNEL_FUNCTION real whole_roots(real power)
{
    return r_abs(power) < 1 ? ANY_ROOT : r_floor(r_abs(power));
}

/* The angle from one root to the next, less whole turns. */
KERNEL_FUNCTION real root_spacing(real power)
{
    return TAU * r_fmod(1 / power, 1);
}
