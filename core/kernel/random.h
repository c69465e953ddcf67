/* Random numbers in 32-bit arithmetic, which GPUs and vector units both do well: a linear
 * congruential generator with one increment for each stream, and a mixing step on its output. */
#pragma once

#include "kernel/real.h"

typedef struct {
    uint32_t state;
    uint32_t increment; /* odd */
} Random;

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
    Random random = {(uint32_t)bits, (uint32_t)(bits >> 32) | 1u};
    return random;
}

KERNEL_FUNCTION uint32_t random_advance(Random *random)
{
    return random->state = random->state * 747796405u + random->increment;
}

KERNEL_FUNCTION uint32_t random_next(Random *random)
{
    uint32_t x = random_advance(random);
    x = (x ^ (x >> 16)) * 0x7feb352du;
    return x ^ (x >> 15);
}

/* In [0, 1). Both precisions give the same number, so that one can be checked by the other. */
KERNEL_FUNCTION real random_unit(Random *random)
{
    return (real)(float_from_bits(0x3f800000u | random_next(random) >> 9) - 1.0f);
}

/* In [1, 2), without the mixing: good enough for dithering, at a third of the cost. */
KERNEL_FUNCTION real random_coarse(Random *random)
{
    return (real)float_from_bits(0x3f800000u | random_advance(random) >> 9);
}
