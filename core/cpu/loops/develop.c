/* Develops one block of pixels, in buffers small enough to stay in the cache. Every sum runs in
 * the order of the whole picture, so the blocks' edges leave no trace. */
#include "cpu/loops/patch.h"

#include <stdlib.h>
#include <string.h>

static void resolve_patch(const DevelopParams *params, const Bin *bins, const Patch *patch)
{
    for (int32_t y = patch->top; y < patch->top + patch->height; y++)
        resolve_row(params, bins + (size_t)y * params->grid.width + patch->left,
                    patch_row(patch, y), (size_t)patch->width);
}

#define DEFINE_COLOR_LOOP(stage, function)                                                  \
    static void function##_row(const DevelopParams *shared_params, Rgba *row, size_t count) \
    {                                                                                       \
        const DevelopParams params = *shared_params;                                        \
        FOR_ITEMS (i, count)                                                                \
            row[i] = function(&params, row[i]);                                             \
    }
EACH_COLOR_STAGE(DEFINE_COLOR_LOOP)

#define LIST_COLOR_LOOP(stage, function) [stage] = function##_row,
static void (*const COLOR_LOOPS[])(const DevelopParams *, Rgba *,
                                   size_t) = {EACH_COLOR_STAGE(LIST_COLOR_LOOP)};

static void color_patch(const DevelopParams *params, DevelopStage stage, const Patch *patch)
{
    for (int32_t y = patch->top; y < patch->top + patch->height; y++)
        COLOR_LOOPS[stage](params, patch_row(patch, y), (size_t)patch->width);
}

static void filter_down(const DevelopParams *params, const Patch *patch, int32_t top, Rgba *columns)
{
    float *sums = memset(columns, 0, patch->pitch * sizeof(Rgba));
    for (uint32_t tap = 0; tap < params->filter_width; tap++) {
        const float *row = &patch_row(patch, top + (int32_t)tap)->r, weight = params->filter[tap];
        FOR_LANES (i, 0, 4 * patch->pitch)
            sums[i] += weight * row[i];
    }
}

KERNEL_FUNCTION void filter_across(const DevelopParams *params, const Rgba *columns, size_t step,
                                   Rgba *pixels, size_t count)
{
    memset(pixels, 0, count * sizeof(Rgba));
    for (uint32_t tap = 0; tap < params->filter_width; tap++) {
        const float weight = params->filter[tap];
        FOR_ITEMS (i, count)
            pixels[i] = rgba_add(pixels[i], columns[i * step + tap], weight);
    }
}

/* Each row of pixels replaces a row of bins that no later one reads. */
static Patch filter_patch(const DevelopParams *params, const Patch *bins, PixelBlock block)
{
    Patch pixels = {(int32_t)block.left,   (int32_t)block.top, (int32_t)block.width,
                    (int32_t)block.height, bins->pitch,        bins->light};
    Rgba *spare_row = patch_row(bins, bins->top + bins->height);
    for (uint32_t y = 0; y < block.height; y++) {
        filter_down(params, bins, bins->top + (int32_t)(y * params->supersample), spare_row);
        Rgba *row = patch_row(&pixels, pixels.top + (int32_t)y);
        /* A step that the compiler knows makes whole vectors. */
        if (params->supersample == 1)
            filter_across(params, spare_row, 1, row, block.width);
        else
            filter_across(params, spare_row, params->supersample, row, block.width);
    }
    return pixels;
}

KERNEL_FUNCTION void store_rows(Tone tone, const Patch *patch, uint32_t picture_width, void *pixels)
{
    const size_t width = (size_t)patch->width;
    for (int32_t y = patch->top; y < patch->top + patch->height; y++) {
        const Rgba *row = patch_row(patch, y);
        uint64_t first = (uint64_t)y * picture_width + (uint64_t)patch->left;
        FOR_ITEMS (x, width)
            store_pixel(&tone, pixels, first + x, row[x]);
    }
}

/* The usual formats get loops of their own, which have no branches and so run on vectors. */
void TARGETED(store_patch)(const DevelopParams *params, const Patch *patch, void *pixels)
{
    const Tone *tone = &params->tone;
    if (!tone->curves && tone->format == 0)
        store_rows((Tone){.format = 0}, patch, params->width, pixels);
    else if (!tone->curves && tone->format == PIXEL_HAS_ALPHA)
        store_rows((Tone){.format = PIXEL_HAS_ALPHA}, patch, params->width, pixels);
    else
        store_rows(*tone, patch, params->width, pixels);
}

static Patch patch_under(const DevelopParams *params, PixelBlock block)
{
    uint32_t step = params->supersample;
    return (Patch){
        .left = (int32_t)(filter_origin(params) + block.left * step),
        .top = (int32_t)(filter_origin(params) + block.top * step),
        .width = (int32_t)((block.width - 1) * step + params->filter_width),
        .height = (int32_t)((block.height - 1) * step + params->filter_width),
    };
}

bool TARGETED(develop_block)(const DevelopParams *params, const Bin *bins, PixelBlock block,
                             const Patience *patience, void *pixels)
{
    if (develops_as_jwildfire(params))
        return TARGETED(develop_as_jwildfire)(params, bins, block, patience, pixels);
    Patch patch = patch_under(params, block);
    void *memory = allocate_patch(&patch);
    bool done = memory != NULL;
    for (uint32_t i = 0; done && i < params->stage_count; i++)
        switch (params->stages[i]) {
        case DEVELOP_RESOLVE:
            /* Estimation reads beyond the patch, and resolves each row as it comes to it. */
            if (params->stages[i + 1] != DEVELOP_ESTIMATE)
                resolve_patch(params, bins, &patch);
            break;
        case DEVELOP_ESTIMATE:
            done = TARGETED(estimate_density)(params, bins, &patch, patience);
            break;
        case DEVELOP_FILTER:
            patch = filter_patch(params, &patch, block);
            break;
        case DEVELOP_STORE:
            TARGETED(store_patch)(params, &patch, pixels);
            break;
        default:
            color_patch(params, params->stages[i], &patch);
        }
    free(memory);
    return done;
}
