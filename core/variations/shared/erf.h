/* The error function. */
#pragma once

#include "kernel/variation.h"

#if REAL_IS_DOUBLE
#define r_erf LIBM(erf)
#else
/* Abramowitz and Stegun's 7.1.26, and near zero, where that cancels, the Taylor series. */
KERNEL_FUNCTION float r_erf(float x)
{
    float s = x * x;
    float series = 1.128379167f * x * (1 + s * (-1.0f / 3 + s * (0.1f + s * (-1.0f / 42))));
    float t = 1 / (1 + 0.3275911f * r_abs(x));
    float tail = 1.421413741f + t * (-1.453152027f + t * 1.061405429f);
    float rest = t * (0.254829592f + t * (-0.284496736f + t * tail)) * r_exp(-s);
    return s < 0.0625f ? series : r_copysign(1 - rest, x);
}
#endif
