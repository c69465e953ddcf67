/* Random numbers in 32-bit arithmetic, which GPUs and vector units both do well: a linear
 * congruential generator with one increment for each stream, and a mixing step on its output. */
#pragma once

#include "kernel/real.h"

typedef struct {
    uint32_t state;
    uint32_t increment; /* odd */
#ifdef WITH_NUDGES
    /* The aimed sampler flips these bits in the draws, and so moves each one a little. */
    uint32_t nudges[2];
#endif
} Random;

KERNEL_FUNCTION Random random_from(uint32_t state, uint32_t increment)
{
#ifdef WITH_NUDGES
    Random random = {state, increment, {0, 0}};
#else
    Random random = {state, increment};
#endif
    return random;
}

/* A bijection in which every input bit moves every output bit: Chris Wellons' lowbias32. */
KERNEL_FUNCTION uint32_t mix_bits(uint32_t x)
{
    x = (x ^ (x >> 16)) * 0x7feb352du;
    x = (x ^ (x >> 15)) * 0x846ca68bu;
    return x ^ (x >> 16);
}

/* A seed for the `index`th part of whatever `seed` stands for: one step of SplitMix64. */
KERNEL_FUNCTION uint64_t seed_branch(uint64_t seed, uint64_t index)
{
    uint64_t x = seed + (index + 1) * 0x9e3779b97f4a7c15u;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9u;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebu;
    return x ^ (x >> 31);
}

KERNEL_FUNCTION Random random_stream(uint64_t seed, uint64_t stream)
{
    uint64_t bits = seed_branch(seed, stream);
    return random_from((uint32_t)bits, (uint32_t)(bits >> 32) | 1u);
}

KERNEL_FUNCTION uint32_t random_advance(Random *random)
{
    return random->state = random->state * 747796405u + random->increment;
}

/* Draws take the two nudges and their sum in turn, so that any two neighbours move apart. */
KERNEL_FUNCTION uint32_t next_nudge(MAYBE_UNUSED Random *random)
{
#ifdef WITH_NUDGES
    uint32_t nudge = random->nudges[0];
    random->nudges[0] = random->nudges[1];
    random->nudges[1] ^= nudge;
    return nudge;
#else
    return 0;
#endif
}

KERNEL_FUNCTION uint32_t random_next(Random *random)
{
    uint32_t x = random_advance(random);
    x = (x ^ (x >> 16)) * 0x7feb352du;
    return x ^ (x >> 15) ^ next_nudge(random);
}

/* In [0, 1). Both precisions give the same number, so that one can be checked by the other. Only a
 * nudge goes past its 23 bits, whose lattice a deep view of a blur would show. */
KERNEL_FUNCTION real random_unit(Random *random)
{
#if defined(WITH_NUDGES) && REAL_IS_DOUBLE
    real finer = (real)(int32_t)(random->nudges[0] % 512) * 0x1p-32;
    return (real)(float_from_bits(0x3f800000u | random_next(random) >> 9) - 1.0f) + finer;
#else
    return (real)(float_from_bits(0x3f800000u | random_next(random) >> 9) - 1.0f);
#endif
}

/* In [1, 2), without the mixing: good enough for dithering, at a third of the cost. */
KERNEL_FUNCTION real random_coarse(Random *random)
{
    return (real)float_from_bits(0x3f800000u | random_advance(random) >> 9);
}
