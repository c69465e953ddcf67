/* The generator that the documentation of java.util.Random lays down. A JWildfire variation with a
 * seed usually takes its pattern from it. */
#pragma once

#include "kernel/real.h"

typedef struct {
    uint64_t state; /* 48 bits */
} JavaRandom;

KERNEL_FUNCTION JavaRandom java_random(int32_t seed)
{
    JavaRandom random = {((uint64_t)seed ^ 0x5deece66du) & 0xffffffffffffu};
    return random;
}

KERNEL_FUNCTION uint32_t java_bits(JavaRandom *random, uint32_t count)
{
    random->state = (random->state * 0x5deece66du + 11) & 0xffffffffffffu;
    return (uint32_t)(random->state >> (48 - count));
}

/* nextDouble: in [0, 1). */
KERNEL_FUNCTION real java_unit(JavaRandom *random)
{
    real high = (real)java_bits(random, 26);
    return (high + (real)java_bits(random, 27) / R(0x1p27)) / R(0x1p26);
}

/* nextInt: in [0, bound), for a bound above 0. */
KERNEL_FUNCTION uint32_t java_below(JavaRandom *random, uint32_t bound)
{
    uint32_t bits = java_bits(random, 31);
    if ((bound & (bound - 1)) == 0)
        return (uint32_t)((uint64_t)bound * bits >> 31);
    while (bits - bits % bound + (bound - 1) > 0x7fffffffu)
        bits = java_bits(random, 31);
    return bits % bound;
}
