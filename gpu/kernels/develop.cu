/* From the histogram to pixels. Each bin gathers its light in a fixed order, so the picture does
 * not depend on timing. */
#include "kernel/develop.h"
#include "kernels/block.cuh"
#include "kernels/launch.h"

enum { BLOCK_CELLS = BLOCK_CELLS_ACROSS * BLOCK_CELLS_DOWN, NO_KERNEL = 0xffff };

/* A cell, and this lane's bin in it; both count from the corner of the band. */
struct CellBin {
    int32_t cell_x, cell_y;

    __device__ int32_t x() const
    {
        return cell_x * CELL_WIDTH + (int32_t)lane_index() % CELL_WIDTH;
    }

    __device__ int32_t y() const
    {
        return cell_y * CELL_HEIGHT + (int32_t)lane_index() / CELL_WIDTH;
    }

    __device__ bool is_in(const Band &band) const
    {
        return (uint32_t)cell_x < band.cells_across && (uint32_t)cell_y < band.cells_down;
    }

    __device__ uint32_t cell(const Band &band) const
    {
        return cell_y * band.cells_across + cell_x;
    }

    /* In the arrays that are ordered by cell. */
    __device__ uint64_t slot(const Band &band) const
    {
        return 32ul * cell(band) + lane_index();
    }
};

KERNEL_FUNCTION uint2 own_block(const Band &band)
{
    uint32_t block = band.first_block + blockIdx.x;
    return {block % band.blocks_across, block / band.blocks_across};
}

KERNEL_FUNCTION CellBin own_bin(const Band &band)
{
    uint2 block = own_block(band);
    return {(int32_t)(block.x * BLOCK_CELLS_ACROSS + warp_index() % BLOCK_CELLS_ACROSS),
            (int32_t)(block.y * BLOCK_CELLS_DOWN + warp_index() / BLOCK_CELLS_ACROSS)};
}

KERNEL_FUNCTION bool has_bin(const DevelopParams &params, const Band &band, CellBin at)
{
    return at.x() < params.grid.width && at.y() < band.height;
}

/* Each kernel ends with the colour stages that follow its own. */
KERNEL_FUNCTION Rgba apply_color_stages(const DevelopParams &params, const Band &band, Rgba color)
{
#define APPLY_IF_DUE(stage, function) \
    if (params.stages[i] == stage)    \
        color = function(&params, color);

    for (uint32_t i = band.stage + 1; is_color_stage(params.stages[i]); i++) {
        EACH_COLOR_STAGE(APPLY_IF_DUE)
    }
    return color;
}

KERNEL_FUNCTION void store_light(const DevelopParams &params, const Band &band, CellBin at,
                                 Rgba light)
{
    if (has_bin(params, band, at))
        static_cast<Rgba *>(band.light)[(uint64_t)at.y() * params.grid.width + at.x()] =
            apply_color_stages(params, band, light);
}

extern "C" __global__ void resolve_bins(const __grid_constant__ DevelopParams params,
                                        const __grid_constant__ Band band)
{
    CellBin at = own_bin(band);
    if (!at.is_in(band))
        return;
    int32_t x = at.x(), y = band.top + at.y();
    Rgba light = {0, 0, 0, 0};
    if (has_bin(params, band, at))
        light = resolve(&params, bin_sums(&band.bins[(uint64_t)y * params.grid.width + x]));
    if (params.stages[band.stage + 1] != DEVELOP_ESTIMATE) {
        store_light(params, band, at, light);
        return;
    }
    uint32_t index = light.a > 0 ? kernel_index(&params, band.bins, x, y) : NO_KERNEL;
    static_cast<Rgba *>(band.sources)[at.slot(band)] = light;
    band.kernel_indices[at.slot(band)] = index;
    for (uint32_t distance = 16; distance > 0; distance /= 2)
        index = min(index, __shfl_xor_sync(WHOLE_WARP, index, distance));
    if (lane_index() == 0)
        band.cell_reaches[at.cell(band)] = index == NO_KERNEL ? -1 : params.kernels[index].reach;
}

/* A bin whose light reaches a cell, as the cell's warp shares it. */
struct ALIGNED(16) Emitter {
    Rgba light; /* times the peak of its kernel */
    float x, y, radius2, falloff;
};

/* The distance from `at` to the nearest of `length` bins from `first` on. */
KERNEL_FUNCTION int32_t gap(int32_t at, int32_t first, int32_t length)
{
    return max(max(first - at, at - (first + length - 1)), 0);
}

/* Adds to `sum` what the bins of the cell `from` give to this lane's bin. */
KERNEL_FUNCTION Rgba gather_cell(const DevelopParams &params, const Band &band, CellBin from,
                                 CellBin to, Emitter *sources, Rgba sum)
{
    uint32_t index = band.kernel_indices[from.slot(band)];
    DensityKernel kernel = index == NO_KERNEL ? DensityKernel{} : params.kernels[index];
    int32_t across = gap(from.x(), to.cell_x * CELL_WIDTH, CELL_WIDTH);
    int32_t down = gap(from.y(), to.cell_y * CELL_HEIGHT, CELL_HEIGHT);
    bool reaches = (float)(across * across + down * down) < kernel.radius2;
    uint32_t reaching = __ballot_sync(WHOLE_WARP, reaches);
    if (reaches) {
        Rgba light = static_cast<const Rgba *>(band.sources)[from.slot(band)];
        sources[__popc(reaching & ((1u << lane_index()) - 1))] = {rgba_add({}, light, kernel.peak),
                                                                  (float)from.x(), (float)from.y(),
                                                                  kernel.radius2, kernel.falloff};
    }
    __syncwarp();
    float x = (float)to.x(), y = (float)to.y();
    for (int32_t i = 0, count = __popc(reaching); i < count; i++) {
        Emitter source = sources[i];
        float distance2 = r_square(source.x - x) + r_square(source.y - y);
        sum = rgba_add(sum, source.light,
                       kernel_weight({source.radius2, source.falloff, 1}, distance2));
    }
    __syncwarp();
    return sum;
}

/* The lanes look at 32 of the cells around at a time, and the warp visits those that reach it. */
extern "C" __global__ void estimate_density(const __grid_constant__ DevelopParams params,
                                            const __grid_constant__ Band band)
{
    __shared__ Emitter sources[BLOCK_CELLS][32];
    CellBin at = own_bin(band);
    if (!at.is_in(band))
        return;
    int32_t side = (params.reach + CELL_WIDTH - 1) / CELL_WIDTH;
    int32_t above = (params.reach + CELL_HEIGHT - 1) / CELL_HEIGHT;
    int32_t columns = 2 * side + 1, cells = columns * (2 * above + 1);
    Rgba sum = {0, 0, 0, 0};
    for (int32_t first = 0; first < cells; first += 32) {
        int32_t number = first + (int32_t)lane_index();
        int32_t across = number % columns - side, down = number / columns - above;
        CellBin near = {at.cell_x + across, at.cell_y + down};
        int32_t needed =
            max(max((abs(across) - 1) * CELL_WIDTH + 1, (abs(down) - 1) * CELL_HEIGHT + 1), 0);
        bool reaches =
            number < cells && near.is_in(band) && band.cell_reaches[near.cell(band)] >= needed;
        for (uint32_t left = __ballot_sync(WHOLE_WARP, reaches); left; left &= left - 1) {
            int32_t lane = __ffs(left) - 1;
            CellBin from = {__shfl_sync(WHOLE_WARP, near.cell_x, lane),
                            __shfl_sync(WHOLE_WARP, near.cell_y, lane)};
            sum = gather_cell(params, band, from, at, sources[warp_index()], sum);
        }
    }
    store_light(params, band, at, sum);
}

/* A thread for each pixel, in blocks of rows that are one warp wide. It stores them too. */
extern "C" __global__ void filter_pixels(const __grid_constant__ DevelopParams params,
                                         const __grid_constant__ Band band)
{
    uint2 block = own_block(band);
    uint32_t x = block.x * 32 + lane_index(), y = block.y * BLOCK_CELLS + warp_index();
    if (x >= params.width || y >= band.rows)
        return;
    uint32_t top = filter_origin(&params) + (band.first_row + y) * params.supersample - band.top;
    const Rgba *row = static_cast<const Rgba *>(band.light) + (uint64_t)top * params.grid.width +
                      filter_origin(&params) + x * params.supersample;
    Rgba sum = {0, 0, 0, 0};
    for (uint32_t down = 0; down < params.filter_width; down++, row += params.grid.width) {
        Rgba row_sum = {0, 0, 0, 0};
        for (uint32_t across = 0; across < params.filter_width; across++)
            row_sum = rgba_add(row_sum, row[across], params.filter[across]);
        sum = rgba_add(sum, row_sum, params.filter[down]);
    }
    store_pixel(&params.tone, band.pixels, (uint64_t)y * params.width + x,
                apply_color_stages(params, band, sum));
}
