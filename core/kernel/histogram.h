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
} HitTables;

/* The bins in memory: `height` rows of the whole picture's, from row `top` on. */
typedef struct {
    uint32_t width, height, top;
} BinGrid;

KERNEL_FUNCTION uint32_t hit_amount(uint32_t channel, HitWeight weight)
{
    return (uint32_t)(((uint64_t)(channel << 16) * weight.factor + weight.rounding) >> 32);
}
