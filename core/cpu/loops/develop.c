/* Develops one block of pixels, in buffers small enough to stay in the cache. Every sum runs in
 * the order of the whole picture, so the blocks' edges leave no trace. */
#include "kernel/develop.h"
#include "cpu/loops/lanes.h"

#include <stdlib.h>
#include <string.h>

/* What the stages work on: first the bins under a block's filters, and then its pixels. */
typedef struct {
    int32_t left, top, width, height;
    size_t pitch;
    Rgba *light;
} Patch;

static int32_t at_least(int32_t value, int32_t low)
{
    return value < low ? low : value;
}

static int32_t at_most(int32_t value, int32_t high)
{
    return value > high ? high : value;
}

static Rgba *patch_row(const Patch *patch, int32_t y)
{
    return patch->light + (size_t)(y - patch->top) * patch->pitch;
}

static void resolve_row(const DevelopParams *shared_params, const Bin *bins, Rgba *light,
                        size_t count)
{
    const DevelopParams params = *shared_params;
    for (size_t i = 0; i < count; i++)
        light[i] = bins[i].sums[3] ? bin_sums(&bins[i]) : (Rgba){0};
    INDEPENDENT for (size_t i = 0; i < count; i++) light[i] = resolve(&params, light[i]);
}

static void resolve_patch(const DevelopParams *params, const Bin *bins, const Patch *patch)
{
    for (int32_t y = patch->top; y < patch->top + patch->height; y++)
        resolve_row(params, bins + (size_t)y * params->grid.width + patch->left,
                    patch_row(patch, y), (size_t)patch->width);
}

/* For each kernel, the weights of the square within its reach, made when first needed. */
typedef struct {
    float **tables;
} Weights;

static const float *weights_of(const DevelopParams *params, Weights *weights, uint32_t index)
{
    if (weights->tables[index])
        return weights->tables[index];
    DensityKernel kernel = params->kernels[index];
    size_t side = 2 * (size_t)kernel.reach + 1;
    float *next = weights->tables[index] = malloc(side * side * sizeof(float));
    for (int32_t y = -kernel.reach; next && y <= kernel.reach; y++)
        for (int32_t x = -kernel.reach; x <= kernel.reach; x++)
            *next++ = kernel_weight(kernel, (float)(x * x + y * y));
    return weights->tables[index];
}

typedef float Channels __attribute__((vector_size(sizeof(Rgba)), may_alias));

static void scatter(const Patch *patch, int32_t x, int32_t y, const Rgba *light, int32_t reach,
                    const float *weights)
{
    const Channels source = *(const Channels *)light;
    int32_t left = at_least(x - reach, patch->left), top = at_least(y - reach, patch->top);
    ptrdiff_t columns = at_most(x + reach + 1, patch->left + patch->width) - left;
    ptrdiff_t rows = at_most(y + reach + 1, patch->top + patch->height) - top;
    if (columns <= 0 || rows <= 0)
        return;
    ptrdiff_t side = 2 * reach + 1, pitch = (ptrdiff_t)patch->pitch;
    weights += (top - y + reach) * side + (left - x + reach);
    Channels *out = (Channels *)patch_row(patch, top) + (left - patch->left);
    for (ptrdiff_t row = 0; row < rows; row++)
#pragma GCC unroll 4
        for (ptrdiff_t column = 0; column < columns; column++)
            out[row * pitch + column] += weights[row * side + column] * source;
}

/* `sources` has room for a row of the patch and its surroundings. */
static bool spread_bins(const DevelopParams *params, const Bin *bins, const Patch *patch,
                        Rgba *sources, Weights *weights, const Patience *patience)
{
    int32_t left = patch->left - params->reach, width = patch->width + 2 * params->reach;
    for (int32_t y = patch->top - params->reach; y < patch->top + patch->height + params->reach;
         y++) {
        if (!patience_holds(patience, NULL))
            return false;
        resolve_row(params, bins + (size_t)y * params->grid.width + left, sources, (size_t)width);
        for (int32_t x = left; x < left + width; x++) {
            if (sources[x - left].a == 0)
                continue;
            uint32_t index = kernel_index(params, bins, x, y);
            const float *table = weights_of(params, weights, index);
            if (!table)
                return false;
            scatter(patch, x, y, &sources[x - left], params->kernels[index].reach, table);
        }
    }
    return true;
}

static bool estimate_density(const DevelopParams *params, const Bin *bins, const Patch *patch,
                             const Patience *patience)
{
    Weights weights = {calloc(params->kernel_count, sizeof(float *))};
    Rgba *sources = calloc((size_t)patch->width + 2 * (size_t)params->reach, sizeof(Rgba));
    bool done =
        weights.tables && sources && spread_bins(params, bins, patch, sources, &weights, patience);
    for (uint32_t i = 0; weights.tables && i < params->kernel_count; i++)
        free(weights.tables[i]);
    free(weights.tables);
    free(sources);
    return done;
}

#define DEFINE_COLOR_LOOP(stage, function)                                                  \
    static void function##_row(const DevelopParams *shared_params, Rgba *row, size_t count) \
    {                                                                                       \
        const DevelopParams params = *shared_params;                                        \
        INDEPENDENT for (size_t i = 0; i < count; i++) row[i] = function(&params, row[i]);  \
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

/* Filters down into `columns`, which holds a row of the patch, and then across in place. */
static void filter_row(const DevelopParams *params, const Patch *patch, int32_t top,
                       uint32_t pixels, Rgba *columns)
{
    Channels *out = (Channels *)columns;
    for (int32_t x = 0; x < patch->width; x++)
        out[x] = (Channels){0};
    for (uint32_t tap = 0; tap < params->filter_width; tap++) {
        const float *row = &patch_row(patch, top + (int32_t)tap)->r;
        float weight = params->filter[tap], *sums = &columns->r;
        INDEPENDENT for (int32_t i = 0; i < 4 * patch->width; i++) sums[i] += weight * row[i];
    }
    for (uint32_t pixel = 0; pixel < pixels; pixel++) {
        Channels sum = {0};
        for (uint32_t tap = 0; tap < params->filter_width; tap++)
            sum += params->filter[tap] * out[pixel * params->supersample + tap];
        out[pixel] = sum;
    }
}

/* Each row of pixels replaces a row of bins that no later one reads. */
static Patch filter_patch(const DevelopParams *params, const Patch *bins, PixelBlock block)
{
    Patch pixels = {(int32_t)block.left,   (int32_t)block.top, (int32_t)block.width,
                    (int32_t)block.height, bins->pitch,        bins->light};
    Rgba *spare_row = patch_row(bins, bins->top + bins->height);
    for (uint32_t y = 0; y < block.height; y++) {
        filter_row(params, bins, bins->top + (int32_t)(y * params->supersample), block.width,
                   spare_row);
        memcpy(patch_row(&pixels, pixels.top + (int32_t)y), spare_row, block.width * sizeof(Rgba));
    }
    return pixels;
}

static void store_patch(const DevelopParams *params, const Patch *patch, void *pixels)
{
    const Tone tone = params->tone;
    const size_t width = (size_t)patch->width;
    for (int32_t y = patch->top; y < patch->top + patch->height; y++) {
        const Rgba *row = patch_row(patch, y);
        uint64_t first = (uint64_t)y * params->width + (uint64_t)patch->left;
        for (size_t x = 0; x < width; x++)
            store_pixel(&tone, pixels, first + x, row[x]);
    }
}

static Patch patch_under(const DevelopParams *params, PixelBlock block)
{
    uint32_t step = params->supersample;
    Patch patch = {
        .left = (int32_t)(filter_origin(params) + block.left * step),
        .top = (int32_t)(filter_origin(params) + block.top * step),
        .width = (int32_t)((block.width - 1) * step + params->filter_width),
        .height = (int32_t)((block.height - 1) * step + params->filter_width),
    };
    patch.pitch = (size_t)patch.width;
    /* One more row serves the filter. */
    patch.light = calloc(patch.pitch * ((size_t)patch.height + 1), sizeof(Rgba));
    return patch;
}

bool TARGETED(develop_block)(const DevelopParams *params, const Bin *bins, PixelBlock block,
                             const Patience *patience, void *pixels)
{
    Patch patch = patch_under(params, block);
    bool done = patch.light != NULL;
    for (uint32_t i = 0; done && i < params->stage_count; i++)
        switch (params->stages[i]) {
        case DEVELOP_RESOLVE:
            /* Estimation reads beyond the patch, and resolves each row as it comes to it. */
            if (params->stages[i + 1] != DEVELOP_ESTIMATE)
                resolve_patch(params, bins, &patch);
            break;
        case DEVELOP_ESTIMATE:
            done = estimate_density(params, bins, &patch, patience);
            break;
        case DEVELOP_FILTER:
            patch = filter_patch(params, &patch, block);
            break;
        case DEVELOP_STORE:
            store_patch(params, &patch, pixels);
            break;
        default:
            color_patch(params, params->stages[i], &patch);
        }
    free(patch.light);
    return done;
}
