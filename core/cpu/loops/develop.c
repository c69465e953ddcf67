/* Develops one block of pixels, in buffers small enough to stay in the cache. Every sum runs in
 * the order of the whole picture, so the blocks' edges leave no trace. */
#include "cpu/loops/lanes.h"
#include "kernel/darkroom.h"

#include <stdlib.h>

/* The bins under a block's filters, and their light. */
typedef struct {
    int32_t left, top, width, height;
    Light *light;
} Patch;

static int32_t at_least(int32_t value, int32_t low)
{
    return value < low ? low : value;
}

static int32_t at_most(int32_t value, int32_t high)
{
    return value > high ? high : value;
}

static Light *patch_row(const Patch *patch, int32_t y)
{
    return patch->light + (size_t)(y - patch->top) * (size_t)patch->width;
}

static void light_row(const Darkroom *shared_room, const Bin *bins, Light *light, size_t count)
{
    const Darkroom room = *shared_room;
    for (size_t i = 0; i < count; i++)
        light[i] = bins[i].sums[3] ? bin_sums(&bins[i]) : (Light){0};
    INDEPENDENT for (size_t i = 0; i < count; i++) light[i] = light_of(&room, light[i]);
}

/* For each spread, the weights of the square within its reach, made when first needed. */
typedef struct {
    float **tables;
} Weights;

static const float *weights_of(const Darkroom *room, Weights *weights, uint32_t index)
{
    if (weights->tables[index])
        return weights->tables[index];
    Spread spread = room->spreads[index];
    size_t side = 2 * (size_t)spread.reach + 1;
    float *next = weights->tables[index] = malloc(side * side * sizeof(float));
    for (int32_t y = -spread.reach; next && y <= spread.reach; y++)
        for (int32_t x = -spread.reach; x <= spread.reach; x++)
            *next++ = spread_weight(spread, (float)(x * x + y * y));
    return weights->tables[index];
}

typedef float Channels __attribute__((vector_size(sizeof(Light)), may_alias));

static void scatter(const Patch *patch, int32_t x, int32_t y, const Light *light, int32_t reach,
                    const float *weights)
{
    const Channels source = *(const Channels *)light;
    int32_t left = at_least(x - reach, patch->left), top = at_least(y - reach, patch->top);
    ptrdiff_t columns = at_most(x + reach + 1, patch->left + patch->width) - left;
    ptrdiff_t rows = at_most(y + reach + 1, patch->top + patch->height) - top;
    if (columns <= 0 || rows <= 0)
        return;
    ptrdiff_t side = 2 * reach + 1, pitch = patch->width;
    weights += (top - y + reach) * side + (left - x + reach);
    Channels *out = (Channels *)patch_row(patch, top) + (left - patch->left);
    for (ptrdiff_t row = 0; row < rows; row++)
#pragma GCC unroll 4
        for (ptrdiff_t column = 0; column < columns; column++)
            out[row * pitch + column] += weights[row * side + column] * source;
}

/* `sources` has room for a row of the patch and its surroundings. */
static bool spread_bins(const Darkroom *room, const Bin *bins, const Patch *patch, Light *sources,
                        Weights *weights, const Patience *patience)
{
    int32_t left = patch->left - room->reach, width = patch->width + 2 * room->reach;
    for (int32_t y = patch->top - room->reach; y < patch->top + patch->height + room->reach; y++) {
        if (!patience_holds(patience, NULL))
            return false;
        light_row(room, bins + (size_t)y * room->grid.width + left, sources, (size_t)width);
        for (int32_t x = left; x < left + width; x++) {
            if (sources[x - left].a == 0)
                continue;
            uint32_t index = spread_index(room, bins, x, y);
            const float *table = weights_of(room, weights, index);
            if (!table)
                return false;
            scatter(patch, x, y, &sources[x - left], room->spreads[index].reach, table);
        }
    }
    return true;
}

static bool estimate_density(const Darkroom *room, const Bin *bins, const Patch *patch,
                             const Patience *patience)
{
    Weights weights = {calloc(room->spread_count, sizeof(float *))};
    Light *sources = calloc((size_t)patch->width + 2 * (size_t)room->reach, sizeof(Light));
    bool done =
        weights.tables && sources && spread_bins(room, bins, patch, sources, &weights, patience);
    for (uint32_t i = 0; weights.tables && i < room->spread_count; i++)
        free(weights.tables[i]);
    free(weights.tables);
    free(sources);
    return done;
}

static void tone_map_all(const Tone *shared_tone, Light *light, size_t count)
{
    const Tone tone = *shared_tone;
    INDEPENDENT for (size_t i = 0; i < count; i++) light[i] = tone_map(&tone, light[i]);
}

/* Filters down into `columns`, which holds a row of the patch, and then across in place. */
static void filter_row(const Darkroom *room, const Patch *patch, int32_t top, uint32_t pixels,
                       Light *columns)
{
    Channels *out = (Channels *)columns;
    for (int32_t x = 0; x < patch->width; x++)
        out[x] = (Channels){0};
    for (uint32_t tap = 0; tap < room->filter_width; tap++) {
        const float *row = &patch_row(patch, top + (int32_t)tap)->r;
        float weight = room->filter[tap], *sums = &columns->r;
        INDEPENDENT for (int32_t i = 0; i < 4 * patch->width; i++) sums[i] += weight * row[i];
    }
    for (uint32_t pixel = 0; pixel < pixels; pixel++) {
        Channels sum = {0};
        for (uint32_t tap = 0; tap < room->filter_width; tap++)
            sum += room->filter[tap] * out[pixel * room->supersample + tap];
        out[pixel] = sum;
    }
}

static void filter_and_store(const Darkroom *room, const Patch *patch, PixelBlock block, Light *row,
                             void *pixels)
{
    const Tone tone = room->tone;
    if (tone.early_clip)
        tone_map_all(&tone, patch->light, (size_t)patch->width * (size_t)patch->height);
    for (uint32_t y = 0; y < block.height; y++) {
        filter_row(room, patch, patch->top + (int32_t)(y * room->supersample), block.width, row);
        if (!tone.early_clip)
            tone_map_all(&tone, row, block.width);
        uint64_t first = (uint64_t)(block.top + y) * room->width + block.left;
        for (uint32_t x = 0; x < block.width; x++)
            store_pixel(&tone, pixels, first + x, row[x]);
    }
}

bool TARGETED(develop_block)(const Darkroom *room, const Bin *bins, PixelBlock block,
                             const Patience *patience, void *pixels)
{
    uint32_t step = room->supersample;
    Patch patch = {
        .left = (int32_t)(filter_origin(room) + block.left * step),
        .top = (int32_t)(filter_origin(room) + block.top * step),
        .width = (int32_t)((block.width - 1) * step + room->filter_width),
        .height = (int32_t)((block.height - 1) * step + room->filter_width),
    };
    /* One more row serves the filter. */
    patch.light = calloc((size_t)patch.width * ((size_t)patch.height + 1), sizeof(Light));
    bool done =
        patch.light && (room->spread_count == 0 || estimate_density(room, bins, &patch, patience));
    if (done && room->spread_count == 0)
        for (int32_t y = patch.top; y < patch.top + patch.height; y++)
            light_row(room, bins + (size_t)y * room->grid.width + patch.left, patch_row(&patch, y),
                      (size_t)patch.width);
    if (done)
        filter_and_store(room, &patch, block, patch_row(&patch, patch.top + patch.height), pixels);
    free(patch.light);
    return done;
}
