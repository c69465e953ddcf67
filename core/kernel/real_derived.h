/* The functions that follow from those of real_single.h or real_double.h. Part of real.h. */
#pragma once

/* A GPU has instructions for these two. */
#ifndef __CUDACC__
KERNEL_FUNCTION real r_sin(real x)
{
    real t = principal_turns(x);
    return sine_of_turns(r_abs(t) > R(0.25) ? r_copysign(R(0.5), t) - t : t);
}

KERNEL_FUNCTION real r_cos(real x)
{
    return sine_of_turns(R(0.25) - r_abs(principal_turns(x)));
}
#endif

KERNEL_FUNCTION real r_tan(real x)
{
    return r_sin(x) / r_cos(x);
}

KERNEL_FUNCTION real r_exp(real x)
{
    return r_exp2(x * (1 / LN2));
}

KERNEL_FUNCTION real r_log(real x)
{
    return r_log2(x) * LN2;
}

/* The power of a base that is not negative: cheaper than r_pow. */
KERNEL_FUNCTION real r_powr(real base, real exponent)
{
    return r_exp2(exponent == 0 ? 0 : exponent * r_log2(base));
}

KERNEL_FUNCTION real r_pow(real base, real exponent)
{
    real size = r_powr(r_abs(base), exponent);
    real with_sign = r_is_odd(exponent) ? -size : size;
    real of_negative =
        exponent == r_floor(exponent) ? with_sign : (real)float_from_bits(0x7fc00000u);
    return base < 0 ? of_negative : size;
}

KERNEL_FUNCTION real r_atan(real x)
{
    return r_atan2(x, 1);
}

KERNEL_FUNCTION real r_asin(real x)
{
    return r_atan2(x, r_sqrt((1 - x) * (1 + x)));
}

KERNEL_FUNCTION real r_acos(real x)
{
    return r_atan2(r_sqrt((1 - x) * (1 + x)), x);
}

KERNEL_FUNCTION real r_sinh(real x)
{
    /* Near zero the two exponentials cancel, so the series takes over. */
    real s = x * x;
    real series = x * sinh_series(s);
    real growth = r_exp(r_abs(x));
    return s < R(0.0625) ? series : r_copysign(R(0.5) * (growth - 1 / growth), x);
}

KERNEL_FUNCTION real r_cosh(real x)
{
    real growth = r_exp(r_abs(x));
    return R(0.5) * (growth + 1 / growth);
}

KERNEL_FUNCTION real r_tanh(real x)
{
    return r_abs(x) > (REAL_IS_DOUBLE ? 20 : 10) ? r_copysign(1, x) : r_sinh(x) / r_cosh(x);
}
