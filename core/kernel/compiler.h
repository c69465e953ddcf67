/* The one header that knows which compiler reads the kernel text, and in which precision.
 *
 * Kernel text is the common subset of C11 and CUDA C++. It includes no system header, so that
 * NVRTC takes it as it is. A translation unit defines REAL_IS_DOUBLE as 1 to get double. */
#pragma once

#ifdef __CUDACC__
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef int int32_t;
typedef unsigned int uint32_t;
typedef unsigned long uint64_t;
#define KERNEL_FUNCTION static __device__ __forceinline__
#define KERNEL_TABLE static const __device__
#define ALIGNED(bytes) __align__(bytes)
#define STATIC_ASSERT static_assert
#else
#include <stdbool.h>
#include <stdint.h>
#define KERNEL_FUNCTION static inline __attribute__((always_inline, unused))
#define KERNEL_TABLE __attribute__((unused)) static const
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define STATIC_ASSERT _Static_assert
#endif

/* Before a loop of at most 20 turns. A CPU vectorises only what has no loop left in it. A GPU is
 * better off with short code. */
#ifdef __CUDACC__
#define FEW_TURNS _Pragma("unroll")
#define MANY_TURNS _Pragma("unroll 1")
#else
#define FEW_TURNS _Pragma("GCC unroll 20")
#define MANY_TURNS FEW_TURNS
#endif

#define MAYBE_UNUSED __attribute__((unused))

#ifndef REAL_IS_DOUBLE
#define REAL_IS_DOUBLE 0
#endif

#if REAL_IS_DOUBLE
typedef double real;
#else
typedef float real;
#endif

/* A literal in the working precision. A bare 0.5 would turn float code into double. */
#define R(literal) ((real)(literal))

KERNEL_FUNCTION uint32_t float_to_bits(float x)
{
#ifdef __CUDACC__
    return __float_as_uint(x);
#else
    union {
        float value;
        uint32_t bits;
    } word = {.value = x};
    return word.bits;
#endif
}

KERNEL_FUNCTION float float_from_bits(uint32_t bits)
{
#ifdef __CUDACC__
    return __uint_as_float(bits);
#else
    union {
        uint32_t bits;
        float value;
    } word = {.bits = bits};
    return word.value;
#endif
}

/* The upper half of a 64-bit product: scales a random word into [0, b). */
KERNEL_FUNCTION uint32_t multiply_high(uint32_t a, uint32_t b)
{
#ifdef __CUDACC__
    return __umulhi(a, b);
#else
    return (uint32_t)(((uint64_t)a * b) >> 32);
#endif
}

KERNEL_FUNCTION uint32_t count_bits(uint32_t bits)
{
#ifdef __CUDACC__
    return (uint32_t)__popc(bits);
#else
    return (uint32_t)__builtin_popcount(bits);
#endif
}

/* The place of the lowest bit that is set. There must be one. */
KERNEL_FUNCTION uint32_t lowest_bit(uint32_t bits)
{
#ifdef __CUDACC__
    return (uint32_t)__ffs((int)bits) - 1;
#else
    return (uint32_t)__builtin_ctz(bits);
#endif
}

/* The C library's function of this name, for `real`. */
#if defined(__CUDACC__) && REAL_IS_DOUBLE
#define LIBM(name) name
#elif defined(__CUDACC__)
#define LIBM(name) name##f
#elif REAL_IS_DOUBLE
#define LIBM(name) __builtin_##name
#else
#define LIBM(name) __builtin_##name##f
#endif

/* The same for a function of many instructions, which a kernel with hundreds of variations may
 * want to call and not inline. */
#ifndef LIBM_LONG
#define LIBM_LONG LIBM
#endif
