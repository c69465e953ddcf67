/* What the stages of developing work on: first the bins under a block's filters, and then its
 * pixels. */
#pragma once

#include "cpu/loops/lanes.h"
#include "kernel/develop.h"

/* So many neighbours fill a vector. */
enum { SPAN = LOOPS_WIDTH / 4 };

typedef struct {
    int32_t left, top, width, height;
    size_t pitch; /* in whole spans, and aligned to them */
    Rgba *light;
} Patch;

KERNEL_FUNCTION Rgba *patch_row(const Patch *patch, int32_t y)
{
    return patch->light + (size_t)(y - patch->top) * patch->pitch;
}

KERNEL_FUNCTION void resolve_row(const DevelopParams *shared_params, const Bin *bins, Rgba *light,
                                 size_t count)
{
    const DevelopParams params = *shared_params;
    FOR_ITEMS (i, count)
        light[i] = bin_sums(&bins[i]);
    FOR_ITEMS (i, count)
        light[i] = resolve(&params, light[i]);
}

/* Resolves the bins in and around a dark patch, and spreads their light over it. Fails for want of
 * memory or of patience. */
bool TARGETED(estimate_density)(const DevelopParams *params, const Bin *bins, const Patch *patch,
                                const Patience *patience);
