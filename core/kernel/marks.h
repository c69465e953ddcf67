/* What JWildfire's points carry besides a palette coordinate, in one word: a colour of their own,
 * which is their paint, and two flags. */
#pragma once

#include "kernel/vector.h"

enum {
    PAINT_COUNT = 256, /* in a palette */
    PAINT_BITS = 10,   /* for each of red, green and blue, from the lowest bits on */
    PAINT_STEPS = 4,   /* in one level */
    MARK_PAINT = (1 << 3 * PAINT_BITS) - 1,
    MARK_PAINTED = 1 << 3 * PAINT_BITS, /* by a variation, in this xform */
};

/* Such a point is not plotted, nor are those after it, until a variation shows it again. */
#define MARK_HIDDEN 0x80000000u

/* Paint has levels from 0 to 255, as `x`, `y` and `z`. A palette reaches only 200 / 256 of that. */
#define PALETTE_SHARE R(200.0 / 256)

KERNEL_FUNCTION uint32_t packed_level(real level, uint32_t channel)
{
    real steps = r_clamp(level * PAINT_STEPS + R(0.5), 0, (1 << PAINT_BITS) - 1);
    return (uint32_t)(int32_t)steps << channel * PAINT_BITS;
}

KERNEL_FUNCTION uint32_t packed_paint(vec3 levels)
{
    return packed_level(levels.x, 0) | packed_level(levels.y, 1) | packed_level(levels.z, 2);
}

KERNEL_FUNCTION real unpacked_level(uint32_t marks, uint32_t channel)
{
    return (real)(int32_t)(marks >> channel * PAINT_BITS & ((1u << PAINT_BITS) - 1)) / PAINT_STEPS;
}

KERNEL_FUNCTION vec3 unpacked_paint(uint32_t marks)
{
    return xyz(unpacked_level(marks, 0), unpacked_level(marks, 1), unpacked_level(marks, 2));
}
