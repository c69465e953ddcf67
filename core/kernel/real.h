/* Maths on `real`. Single takes the fast forms of real_single.h. Double calls the C library, or
 * where DOUBLE_ON_VECTORS is defined takes the forms of real_double.h. */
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

/* If `a` is NaN they give `b`. Each processor has one instruction for its form. */
#ifdef __CUDACC__
#define r_min(a, b) LIBM(fmin)((real)(a), (real)(b))
#define r_max(a, b) LIBM(fmax)((real)(a), (real)(b))
#else
KERNEL_FUNCTION real r_min(real a, real b)
{
    return a < b ? a : b;
}

KERNEL_FUNCTION real r_max(real a, real b)
{
    return a > b ? a : b;
}
#endif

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

/* Rounds down a number in [0, 2^23). Any other, NaN included, gives 2^23 or more. */
KERNEL_FUNCTION uint32_t r_to_index(real x)
{
#if defined(__CUDACC__) && !REAL_IS_DOUBLE
    /* The addition pushes the fraction out of the mantissa, and is far cheaper than a cast. */
    return float_to_bits(__fadd_rd(x, 8388608.0f)) - float_to_bits(8388608.0f);
#elif !defined(__CUDACC__) && !REAL_IS_DOUBLE
    /* As whole numbers, the bits of all the others come after those of 2^23; -0 + 0 is 0. */
    uint32_t bits = float_to_bits(x + 0.0f), limit = float_to_bits(8388608.0f);
    return (uint32_t)(int32_t)float_from_bits(bits < limit ? bits : limit);
#else
    return (uint32_t)(int32_t)r_min(x >= 0 ? x : R(8388608.0), R(8388608.0));
#endif
}

KERNEL_FUNCTION real r_hypot(real x, real y)
{
    return r_sqrt(x * x + y * y);
}

#if REAL_IS_DOUBLE && !defined(DOUBLE_ON_VECTORS)
#define r_sin LIBM_LONG(sin)
#define r_cos LIBM_LONG(cos)
#define r_tan LIBM_LONG(tan)
#define r_asin LIBM_LONG(asin)
#define r_acos LIBM_LONG(acos)
#define r_atan LIBM_LONG(atan)
#define r_atan2(y, x) LIBM_LONG(atan2)((real)(y), (real)(x))
#define r_exp LIBM_LONG(exp)
#define r_log LIBM_LONG(log)
#define r_pow(base, exponent) LIBM_LONG(pow)((real)(base), (real)(exponent))
#define r_powr r_pow
#define r_sinh LIBM_LONG(sinh)
#define r_cosh LIBM_LONG(cosh)
#define r_tanh LIBM_LONG(tanh)
#define r_fmod(x, divisor) LIBM_LONG(fmod)((real)(x), (real)(divisor))
#else
#if REAL_IS_DOUBLE
#include "kernel/real_double.h"
#else
#include "kernel/real_single.h"
#endif
#include "kernel/real_derived.h"
#endif
