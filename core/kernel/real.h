/* Maths on `real`. Double calls the C library; single takes the fast forms of real_single.h. */
#pragma once

#include "kernel/compiler.h"

#define PI R(3.14159265358979323846)
#define TAU R(6.28318530717958647692)
#define SQRT2 R(1.41421356237309504880)
#define SQRT3 R(1.73205080756887729353)
#define LN2 R(0.69314718055994530942)

/* What flam3 adds to a denominator to keep it from zero. */
#define EPS R(1e-10)

#define r_abs LIBM(fabs)
#define r_sqrt LIBM(sqrt)
#define r_floor LIBM(floor)
#define r_ceil LIBM(ceil)
#define r_trunc LIBM(trunc)
#define r_rint LIBM(rint)
/* The casts keep C++ from picking another overload for a whole number. */
#define r_copysign(size, sign) LIBM(copysign)((real)(size), (real)(sign))

KERNEL_FUNCTION real r_min(real a, real b)
{
    return a < b ? a : b;
}

KERNEL_FUNCTION real r_max(real a, real b)
{
    return a > b ? a : b;
}

/* NaN becomes `low`. */
KERNEL_FUNCTION real r_clamp(real x, real low, real high)
{
    return r_min(r_max(x, low), high);
}

KERNEL_FUNCTION real r_square(real x)
{
    return x * x;
}

KERNEL_FUNCTION real r_lerp(real from, real to, real share)
{
    return from + share * (to - from);
}

/* -1, 0 or 1. */
KERNEL_FUNCTION real r_sign(real x)
{
    return x > 0 ? R(1) : x < 0 ? R(-1) : R(0);
}

/* Halves go away from zero. */
KERNEL_FUNCTION real r_round(real x)
{
    return r_trunc(x + r_copysign(R(0.5), x));
}

KERNEL_FUNCTION real r_fract(real x)
{
    return x - r_floor(x);
}

/* For a whole number, of any size. */
KERNEL_FUNCTION bool r_is_odd(real whole)
{
    return r_fract(whole * R(0.5)) != 0;
}

/* A denominator that is never zero. The stand-in is Fractorium's, in double precision. */
KERNEL_FUNCTION real r_nonzero(real x)
{
    return x == 0 ? R(2.220446049250313e-16) : x;
}

/* Rounds toward zero. Unlike a cast it is defined, and the same everywhere, for NaN and for
 * values out of range. */
KERNEL_FUNCTION int32_t r_to_int(real x)
{
    return (int32_t)r_clamp(x, R(-2147483520.0), R(2147483520.0));
}

KERNEL_FUNCTION real r_hypot(real x, real y)
{
    return r_sqrt(x * x + y * y);
}

#if REAL_IS_DOUBLE
#define r_sin LIBM(sin)
#define r_cos LIBM(cos)
#define r_tan LIBM(tan)
#define r_asin LIBM(asin)
#define r_acos LIBM(acos)
#define r_atan LIBM(atan)
#define r_atan2(y, x) LIBM(atan2)((real)(y), (real)(x))
#define r_exp LIBM(exp)
#define r_log LIBM(log)
#define r_pow(base, exponent) LIBM(pow)((real)(base), (real)(exponent))
#define r_powr r_pow
#define r_sinh LIBM(sinh)
#define r_cosh LIBM(cosh)
#define r_tanh LIBM(tanh)
#define r_fmod(x, divisor) LIBM(fmod)((real)(x), (real)(divisor))
#else
#include "kernel/real_single.h"
#endif
