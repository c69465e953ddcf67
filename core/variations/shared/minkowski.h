/* Minkowski's question mark function, by a walk down the Stern-Brocot tree. */
#pragma once

#include "kernel/variation.h"

/* The walk starts between the fractions 0 / low_under and high_over / high_under. Each step that
 * turns right adds a stride, and the strides shrink by `ratio`. The true function has 1/2 for that,
 * and 1 for the rest. */
KERNEL_FUNCTION real question_mark(real x, real low_under, real high_over, real high_under,
                                   real stride, real ratio, int32_t steps)
{
    real low_over = 0, sum = 0;
    MANY_TURNS
    for (int32_t step = 0; step < steps; step++) {
        real over = low_over + high_over, under = low_under + high_under;
        bool left = x < over / under;
        stride *= ratio;
        sum += left ? 0 : stride;
        low_over = left ? low_over : over;
        low_under = left ? low_under : under;
        high_over = left ? over : high_over;
        high_under = left ? under : high_under;
    }
    return sum + stride;
}
