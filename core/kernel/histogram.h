/* The histogram. It sums in integers, so no hit is lost and the order of additions is free. */
#pragma once

#include "kernel/compiler.h"

typedef struct ALIGNED(32) {
    uint64_t sums[4]; /* red, green, blue, alpha */
} Bin;

/* A palette entry; 65535 is full. */
typedef struct ALIGNED(8) {
    uint16_t channels[4];
} Shade;

/* A hit's tint is an index into the shades and, above it, one into the levels of opacity. */
enum {
    SHADE_BITS = 11,
    SHADE_COUNT = 1 << SHADE_BITS,
    LEVEL_BITS = 7,
    LEVEL_COUNT = 1 << LEVEL_BITS,
    TINT_BITS = SHADE_BITS + LEVEL_BITS,
    LEVEL_OPAQUE = 1 << 18,
    FULL_HIT = 65535 * (LEVEL_OPAQUE >> 16), /* what an opaque hit adds to a full channel */
};

/* A hit adds a shade's channels times `factor` / 65536, rounded down after adding `rounding` /
 * 2^32. */
typedef struct ALIGNED(8) {
    uint32_t rounding, factor;
} Level;

/* A faint hit adds only a few units, and one way of rounding would change its hue or drop it. So it
 * draws one of the first FAINT_LEVELS levels, which round in all ways, and are right on average. */
enum { FAINT_LEVELS = 64 };

typedef struct {
    Shade shades[SHADE_COUNT];
    Level levels[LEVEL_COUNT];
} Tints;

/* The bins in memory: `height` rows of the whole picture's, from row `top` on. */
typedef struct {
    uint32_t width, height, top;
} Grid;

KERNEL_FUNCTION uint32_t hit_amount(uint32_t channel, Level level)
{
    return (uint32_t)(((uint64_t)(channel << 16) * level.factor + level.rounding) >> 32);
}
