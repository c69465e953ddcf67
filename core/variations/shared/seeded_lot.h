/* A hash that JWildfire makes by seeding Marsaglia's multiply-with-carry generator anew. */
#pragma once

#include "variations/shared/noise.h"

/* The generator's first number, in [0, 1]. Only the seed's low 16 bits count. */
KERNEL_FUNCTION real seeded_lot(uint32_t seed)
{
    uint32_t extended = (uint32_t)((int32_t)(seed << 16) >> 16);
    uint32_t high = 36969 * (seed & 0xffffu) - (extended >> 31);
    return r_abs((real)(int32_t)((high << 16) + extended)) * R(1.0 / 2147483647);
}
