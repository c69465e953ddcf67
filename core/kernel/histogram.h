/* The histogram. It sums in integers, so no hit is lost and the order of additions is free. */
#pragma once

#include "kernel/compiler.h"

typedef struct ALIGNED(32) {
    uint64_t sums[4]; /* red, green, blue, alpha */
} Bin;

/* A palette entry; 65535 is full. */
typedef struct ALIGNED(8) {
    uint16_t channels[4];
} PaletteEntry;

/* A hit's colour code is an index into the palette entries and, above it, one into the weights. */
enum {
    ENTRY_BITS = 11,
    ENTRY_COUNT = 1 << ENTRY_BITS,
    WEIGHT_BITS = 7,
    WEIGHT_COUNT = 1 << WEIGHT_BITS,
    COLOR_CODE_BITS = ENTRY_BITS + WEIGHT_BITS,
    WEIGHT_OPAQUE = 1 << 18,
    FULL_HIT = 65535 * (WEIGHT_OPAQUE >> 16), /* what an opaque hit adds to a full channel */
    MAX_HIT = 1 << 28,                        /* and the most that any hit does */
};

/* In place of a colour code, for a point that is not plotted. */
enum { HIDDEN = -1 };

/* A hit adds an entry's channels times `factor` / 65536, rounded down after adding `rounding` /
 * 2^32. */
typedef struct ALIGNED(8) {
    uint32_t rounding, factor;
} HitWeight;

/* A faint hit adds only a few units, and one way of rounding would change its hue or drop it. So it
 * draws one of the first FAINT_WEIGHTS weights, which round in all ways and are right on average.
 */
enum { FAINT_WEIGHTS = 64 };

typedef struct {
    PaletteEntry entries[ENTRY_COUNT];
    HitWeight weights[WEIGHT_COUNT];
    uint32_t paint_step; /* 0, or what a step of a painted colour code adds */
    uint32_t padding[3];
} HitTables;

/* A painted hit's colour code is its red, green and blue, each dithered between so many steps. */
enum { PAINT_CODE_BITS = COLOR_CODE_BITS / 3, LAST_PAINT_STEP = (1 << PAINT_CODE_BITS) - 1 };

/* How the colour codes of a program are summed. Opaque hits all have the weight WEIGHT_OPAQUE, and
 * scaled ones are those of scaled_hit.h. */
typedef enum { HITS_OPAQUE, HITS_WEIGHTED, HITS_PAINTED, HITS_SCALED } HitKind;

/* The bins in memory: `height` rows of the whole picture's, from row `top` on. */
typedef struct {
    uint32_t width, height, top;
} BinGrid;

KERNEL_FUNCTION uint32_t hit_amount(uint32_t channel, HitWeight weight)
{
    return (uint32_t)(((uint64_t)(channel << 16) * weight.factor + weight.rounding) >> 32);
}

KERNEL_FUNCTION uint32_t painted_amount(uint32_t color_code, uint32_t channel, uint32_t paint_step)
{
    uint32_t steps = color_code >> channel * PAINT_CODE_BITS & LAST_PAINT_STEP;
    return channel == 3 ? (uint32_t)FULL_HIT : steps * paint_step;
}

/* For a hit of any kind. */
KERNEL_FUNCTION uint32_t channel_amount(const HitTables *tables, uint32_t color_code,
                                        uint32_t channel)
{
#ifndef WITHOUT_JWILDFIRE
    if (tables->paint_step)
        return painted_amount(color_code, channel, tables->paint_step);
#endif
    return hit_amount(tables->entries[color_code % ENTRY_COUNT].channels[channel],
                      tables->weights[color_code >> ENTRY_BITS]);
}
