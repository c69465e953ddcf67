/* Parameters that wrap round at the ends of their range. */
#pragma once

#include "kernel/variation.h"

/* Both ends belong to the range. For PREPARE. */
KERNEL_FUNCTION real cyclic(real value, real low, real high)
{
    if (value > high)
        return low + r_fmod(value - low, high - low);
    return value < low ? high - r_fmod(high - value, high - low) : value;
}
