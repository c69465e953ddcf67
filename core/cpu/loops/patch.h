/* What the stages of developing work on: first the bins under a block's filters, and then its
 * pixels. */
#pragma once

#include "cpu/loops/lanes.h"
#include "kernel/develop.h"

#include <stdlib.h>
#include <string.h>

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

/* Gives a patch its pitch, dark bins, and one more row for the filter. Returns what to free, or
 * NULL. Pages from calloc would each fault twice, read and then written, and glibc's aligned_alloc
 * does not reuse the last block's memory. */
static inline void *allocate_patch(Patch *patch)
{
    patch->pitch = ((size_t)patch->width + SPAN - 1) / SPAN * SPAN;
    size_t size = patch->pitch * ((size_t)patch->height + 1) * sizeof(Rgba);
    size_t alignment = SPAN * sizeof(Rgba);
    char *memory = malloc(size + alignment);
    if (memory)
        patch->light = memset(memory + -(uintptr_t)memory % alignment, 0, size);
    return memory;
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

/* Writes a patch of finished pixels into the picture. */
void TARGETED(store_patch)(const DevelopParams *params, const Patch *patch, void *pixels);

/* develop_block, for JWildfire's stages. */
bool TARGETED(develop_as_jwildfire)(const DevelopParams *params, const Bin *bins, PixelBlock block,
                                    const Patience *patience, void *pixels);
