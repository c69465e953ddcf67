/* George Marsaglia's pair of multiply-with-carry generators, with JWildfire's seeding and signed
 * carries. Its crystals and metaballs take their shapes from it. */
#pragma once

#include <stdint.h>

typedef struct {
    int32_t low, high;
} Marsaglia;

/* Only the low 16 bits count. If they are zero, so is every number. */
static inline Marsaglia marsaglia_seeded(int32_t seed)
{
    int32_t shifted = (int32_t)((uint32_t)seed << 16);
    return (Marsaglia){shifted, shifted >> 16};
}

/* From 0 to 2^31. */
static inline uint32_t marsaglia_next(Marsaglia *random)
{
    random->high = (int32_t)(36969 * ((uint32_t)random->high & 65535) +
                             (uint32_t)(random->high >> 16));
    random->low = 18000 * (random->low & 65535) + (random->low >> 16);
    uint32_t word = ((uint32_t)random->high << 16) + (uint32_t)random->low;
    return (int32_t)word < 0 ? -word : word;
}

static inline double marsaglia_unit(Marsaglia *random)
{
    return marsaglia_next(random) * (1.0 / INT32_MAX);
}
