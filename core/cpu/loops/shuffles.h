/* Moves between the lanes of a vector, which compilers do not find by themselves. A vector has
 * LOOPS_WIDTH lanes.
 *
 *   four_repeated(floats)         a b c d a b c d ...
 *   each_four_times(floats)       a a a a b b b b ...; reads no more than it needs
 *
 * Where HAS_SHUFFLES is 1 there are also
 *
 *   look_up(to, table, indices)   the table fills one vector
 *   packing_of(keys, wanted)      picks out the lanes that have this key: `count` of them
 *   pack_words(to, from, packing) writes those lanes side by side, the last first, and anything in
 *                                 the rest of the vector
 *   pack_wide(to, from, packing)  the same for lanes of 64 bits */
#pragma once

#include "kernel/compiler.h"

typedef float Floats __attribute__((vector_size(LOOPS_WIDTH * sizeof(float)), may_alias));

#if defined(__AVX512F__) && LOOPS_WIDTH == 16
#define HAS_SHUFFLES 1
#include <immintrin.h>

typedef struct {
    __m512i order;
    uint32_t count;
} Packing;

KERNEL_FUNCTION Floats four_repeated(const float *floats)
{
    return _mm512_broadcast_f32x4(_mm_loadu_ps(floats));
}

KERNEL_FUNCTION Floats each_four_times(const float *floats)
{
    return _mm512_permutexvar_ps(_mm512_setr_epi32(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3),
                                 _mm512_castps128_ps512(_mm_loadu_ps(floats)));
}

KERNEL_FUNCTION void look_up(uint32_t *to, const uint32_t *table, const uint32_t *indices)
{
    _mm512_storeu_si512(
        to, _mm512_permutexvar_epi32(_mm512_loadu_si512(indices), _mm512_loadu_si512(table)));
}

KERNEL_FUNCTION Packing packing_of(const uint32_t *keys, uint32_t wanted)
{
    __m512i backward = _mm512_setr_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    __mmask16 members =
        _mm512_cmpeq_epi32_mask(_mm512_permutexvar_epi32(backward, _mm512_loadu_si512(keys)),
                                _mm512_set1_epi32((int)wanted));
    return (Packing){_mm512_mask_compress_epi32(backward, members, backward),
                     (uint32_t)__builtin_popcount(members)};
}

KERNEL_FUNCTION void pack_words(void *to, const void *from, Packing packing)
{
    _mm512_storeu_si512(to, _mm512_permutexvar_epi32(packing.order, _mm512_loadu_si512(from)));
}

KERNEL_FUNCTION void pack_wide(void *to, const void *from, Packing packing)
{
    __m512i low = _mm512_loadu_si512(from), high = _mm512_loadu_si512((const uint64_t *)from + 8);
    __m512i first = _mm512_cvtepu32_epi64(_mm512_castsi512_si256(packing.order));
    __m512i second = _mm512_cvtepu32_epi64(_mm512_extracti64x4_epi64(packing.order, 1));
    _mm512_storeu_si512(to, _mm512_permutex2var_epi64(low, first, high));
    _mm512_storeu_si512((uint64_t *)to + 8, _mm512_permutex2var_epi64(low, second, high));
}

#elif defined(__AVX2__) && LOOPS_WIDTH == 8
#define HAS_SHUFFLES 1
#include <immintrin.h>

typedef struct {
    uint32_t members; /* a bit a lane */
    uint32_t count;
} Packing;

/* For each set of members, their lanes from the last to the first, four bits each. */
#define PLACED(m, lane) (((m) >> (lane)&1u) * (lane) << 4 * __builtin_popcount((m) >> (lane) >> 1))
#define ORDER(m)                                                                               \
    (PLACED(m, 1) | PLACED(m, 2) | PLACED(m, 3) | PLACED(m, 4) | PLACED(m, 5) | PLACED(m, 6) | \
     PLACED(m, 7))
#define ORDERS_4(m) ORDER(m), ORDER((m) + 1), ORDER((m) + 2), ORDER((m) + 3)
#define ORDERS_16(m) ORDERS_4(m), ORDERS_4((m) + 4), ORDERS_4((m) + 8), ORDERS_4((m) + 12)
#define ORDERS_64(m) ORDERS_16(m), ORDERS_16((m) + 16), ORDERS_16((m) + 32), ORDERS_16((m) + 48)
KERNEL_TABLE uint32_t WORD_ORDERS[256] = {ORDERS_64(0u), ORDERS_64(64u), ORDERS_64(128u),
                                          ORDERS_64(192u)};

KERNEL_FUNCTION Floats four_repeated(const float *floats)
{
    return _mm256_loadu2_m128(floats, floats);
}

KERNEL_FUNCTION Floats each_four_times(const float *floats)
{
    return _mm256_blend_ps(_mm256_set1_ps(floats[0]), _mm256_set1_ps(floats[1]), 0xf0);
}

KERNEL_FUNCTION __m256i load_vector(const void *from)
{
    return _mm256_loadu_si256(from);
}

KERNEL_FUNCTION void look_up(uint32_t *to, const uint32_t *table, const uint32_t *indices)
{
    _mm256_storeu_si256((void *)to,
                        _mm256_permutevar8x32_epi32(load_vector(table), load_vector(indices)));
}

KERNEL_FUNCTION Packing packing_of(const uint32_t *keys, uint32_t wanted)
{
    __m256i equal = _mm256_cmpeq_epi32(load_vector(keys), _mm256_set1_epi32((int)wanted));
    uint32_t members = (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(equal));
    return (Packing){members, (uint32_t)__builtin_popcount(members)};
}

KERNEL_FUNCTION void pack_words(void *to, const void *from, Packing packing)
{
    __m256i order = _mm256_srlv_epi32(_mm256_set1_epi32((int)WORD_ORDERS[packing.members]),
                                      _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
    _mm256_storeu_si256(to, _mm256_permutevar8x32_epi32(load_vector(from), order));
}

/* Four lanes of 64 bits, as eight words. */
KERNEL_FUNCTION void pack_half(uint64_t *to, const uint64_t *from, uint32_t members)
{
    __m256i lanes = _mm256_srlv_epi32(_mm256_set1_epi32((int)(2 * WORD_ORDERS[members])),
                                      _mm256_setr_epi32(0, 0, 4, 4, 8, 8, 12, 12));
    __m256i order = lanes | _mm256_setr_epi32(0, 1, 0, 1, 0, 1, 0, 1);
    _mm256_storeu_si256((void *)to, _mm256_permutevar8x32_epi32(load_vector(from), order));
}

KERNEL_FUNCTION void pack_wide(void *to, const void *from, Packing packing)
{
    uint32_t high = packing.members >> 4;
    pack_half(to, (const uint64_t *)from + 4, high);
    pack_half((uint64_t *)to + __builtin_popcount(high), from, packing.members % 16);
}

#else
#define HAS_SHUFFLES 0

#if LOOPS_WIDTH == 4
KERNEL_FUNCTION Floats four_repeated(const float *floats)
{
    return (Floats){floats[0], floats[1], floats[2], floats[3]};
}

KERNEL_FUNCTION Floats each_four_times(const float *floats)
{
    return (Floats){*floats, *floats, *floats, *floats};
}
#endif
#endif

#if REAL_IS_DOUBLE
#define pack_reals pack_wide
#else
#define pack_reals pack_words
#endif
