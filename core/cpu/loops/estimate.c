/* Density estimation: each bin scatters its light by the kernel that its hits ask for. */
#include "cpu/loops/patch.h"
#include "cpu/loops/shuffles.h"

#include <stdlib.h>

/* The bins of one row that have hits. */
typedef struct {
    Rgba *light; /* of all bins of the row */
    int32_t *columns;
    float *alphas;
    uint32_t *kernels;
    size_t count;
} Sources;

static int32_t at_least(int32_t value, int32_t low)
{
    return value < low ? low : value;
}

static int32_t at_most(int32_t value, int32_t high)
{
    return value > high ? high : value;
}

/* A kernel's table has its weights from the middle row down. Zeros stand before and after each row,
 * so that a span can be read from any place that overlaps it. */
enum { TABLE_MARGIN = SPAN - 1 };

static ptrdiff_t table_pitch(int32_t reach)
{
    return 2 * reach + 1 + TABLE_MARGIN;
}

static float *new_table(DensityKernel kernel)
{
    size_t pitch = (size_t)table_pitch(kernel.reach);
    float *table = calloc(pitch * ((size_t)kernel.reach + 1) + TABLE_MARGIN, sizeof(float));
    for (int32_t y = 0; table && y <= kernel.reach; y++) {
        float *middle = table + (size_t)y * pitch + TABLE_MARGIN + kernel.reach;
        for (int32_t x = 0; x <= kernel.reach; x++)
            middle[x] = middle[-x] = kernel_weight(kernel, (float)(x * x + y * y));
    }
    return table;
}

/* Adds to one row, or to two that have the same weights. */
KERNEL_FUNCTION void add_spans(Rgba *const *rows, int row_count, ptrdiff_t width,
                               const float *weights, Floats source)
{
    for (ptrdiff_t i = 0; i < width; i += SPAN) {
        Floats span_weights = each_four_times(weights + i);
        for (int row = 0; row < row_count; row++)
            *(Floats *)(rows[row] + i) += span_weights * source;
    }
}

/* `x` and `y` count from the patch's corner. It adds to aligned spans, since loads that overlap
 * only part of the last bin's stores would wait for them. */
KERNEL_FUNCTION void scatter(const Patch *patch, int32_t x, int32_t y, const Rgba *light,
                             int32_t reach, const float *table)
{
    int32_t left = at_least(x - reach, 0), right = at_most(x + reach + 1, patch->width);
    int32_t top = at_least(y - reach, 0), bottom = at_most(y + reach + 1, patch->height);
    if (left >= right)
        return;
    left &= -SPAN;
    const Floats source = four_repeated(&light->r);
    const ptrdiff_t pitch = (ptrdiff_t)patch->pitch, width = right - left;
    Rgba *corner = patch->light + left;
    table += TABLE_MARGIN + reach + left - x;
    if (bottom - top <= 2 * reach) {
        for (int32_t row = top; row < bottom; row++)
            add_spans((Rgba *[]){corner + row * pitch}, 1, width,
                      table + abs(row - y) * table_pitch(reach), source);
        return;
    }
    Rgba *middle = corner + y * pitch;
    add_spans(&middle, 1, width, table, source);
    for (ptrdiff_t away = 1; away <= reach; away++)
        add_spans((Rgba *[]){middle - away * pitch, middle + away * pitch}, 2, width,
                  table + away * table_pitch(reach), source);
}

static void find_sources(const DevelopParams *shared_params, const Bin *bins, int32_t left,
                         int32_t width, int32_t y, Sources *sources)
{
    const DevelopParams params = *shared_params;
    const Sources row = *sources;
    resolve_row(&params, bins + (size_t)y * params.grid.width + left, row.light, (size_t)width);
    size_t count = 0;
    for (int32_t i = 0; i < width; i++) {
        row.columns[count] = i;
        count += row.light[i].a != 0;
    }
    for (size_t i = 0; i < count; i++)
        row.alphas[i] = alpha_around(&params, bins, left + row.columns[i], y);
    FOR_LANES (i, 0, count)
        row.kernels[i] = kernel_for_alpha(&params, row.alphas[i]);
    sources->count = count;
}

/* `tables` has a place for each kernel, which is filled when first needed. */
static bool spread_bins(const DevelopParams *params, const Bin *bins, Patch patch, Sources *sources,
                        float **tables, const Patience *patience)
{
    const int32_t reach = params->reach;
    for (int32_t y = -reach; y < patch.height + reach; y++) {
        if (!patience_holds(patience, NULL))
            return false;
        find_sources(params, bins, patch.left - reach, patch.width + 2 * reach, patch.top + y,
                     sources);
        for (size_t i = 0; i < sources->count; i++) {
            uint32_t index = sources->kernels[i];
            int32_t column = sources->columns[i];
            if (!tables[index] && !(tables[index] = new_table(params->kernels[index])))
                return false;
            scatter(&patch, column - reach, y, &sources->light[column],
                    params->kernels[index].reach, tables[index]);
        }
    }
    return true;
}

bool TARGETED(estimate_density)(const DevelopParams *params, const Bin *bins, const Patch *patch,
                                const Patience *patience)
{
    size_t room = whole_vectors((size_t)patch->width + 2 * (size_t)params->reach);
    Sources sources = {.light = calloc(room, sizeof(Rgba)),
                       .columns = calloc(room, sizeof(int32_t)),
                       .alphas = calloc(room, sizeof(float)),
                       .kernels = calloc(room, sizeof(uint32_t))};
    float **tables = calloc(params->kernel_count, sizeof(float *));
    bool done = sources.light && sources.columns && sources.alphas && sources.kernels && tables &&
                spread_bins(params, bins, *patch, &sources, tables, patience);
    for (uint32_t i = 0; tables && i < params->kernel_count; i++)
        free(tables[i]);
    free(tables);
    free(sources.light);
    free(sources.columns);
    free(sources.alphas);
    free(sources.kernels);
    return done;
}
