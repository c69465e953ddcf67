/* The multiply-and-shift hash by which Fractorium gives blocks their heights and lengths. */
#pragma once

#include "variations/shared/noise.h"

/* The shift copies the top bit, as a signed number's does. */
KERNEL_FUNCTION uint32_t fold_signed(uint32_t word, int shift)
{
    return word ^ (uint32_t)((int32_t)word >> shift);
}

/* In [0, 1]. */
KERNEL_FUNCTION real shift_hash(uint32_t word)
{
    uint32_t mixed = 9 * (fold_signed(word, 16) ^ 61);
    return hash_share(fold_signed(0x27d4eb2du * fold_signed(mixed, 4), 15));
}
