/* The aimed sampler's hits have any weight. It lies above the colour code, as the leading bits of a
 * float. */
#pragma once

#include "kernel/histogram.h"
#include "kernel/random.h"

enum { SCALE_BITS_DROPPED = COLOR_CODE_BITS - 1 };

/* What to add to a colour code. The random `word` rounds it, up or down. */
KERNEL_FUNCTION uint32_t scale_code(float scale, uint32_t word)
{
    uint32_t bits = float_to_bits(scale) + (word >> (32 - SCALE_BITS_DROPPED));
    return bits >> SCALE_BITS_DROPPED << COLOR_CODE_BITS;
}

/* Each code rounds in a way of its own, or a faint hit would add nothing. */
KERNEL_FUNCTION uint64_t scaled_amount(const HitTables *tables, uint32_t code, uint32_t channel)
{
    float scale = float_from_bits(code >> COLOR_CODE_BITS << SCALE_BITS_DROPPED);
    float rounding = (float)(int32_t)(mix_bits(code) >> 8) * 0x1p-24f;
    int32_t amount = (int32_t)channel_amount(tables, code % (1 << COLOR_CODE_BITS), channel);
    return (uint64_t)(long long)((float)amount * scale + rounding);
}
