/* Picking one of the roots of a complex number, as julian and its kin do. */
#pragma once

#include "kernel/variation.h"

/* So many roots look like a full circle. */
#define MOST_ROOTS 1000

/* How many roots there are when the fraction of a power is dropped. Asked for one of none,
 * Fractorium's generator gives any whole number, and so every root that there is. */
KERNEL_FUNCTION real whole_roots(real power)
{
    if (r_abs(power) >= 1)
        return r_floor(r_abs(power));
    real roots = 1;
    while (roots < MOST_ROOTS && r_abs(roots / power - r_rint(roots / power)) > R(1e-6))
        roots++;
    return roots;
}

/* The angle from one root to the next, less whole turns. */
KERNEL_FUNCTION real root_spacing(real power)
{
    return TAU * r_fmod(1 / power, 1);
}
