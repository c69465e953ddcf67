/* From the histogram to pixels. Each bin gathers its light in a fixed order, so the picture does
 * not depend on timing. */
#include "kernel/darkroom.h"
#include "kernels/block.cuh"
#include "kernels/launch.h"

enum { BLOCK_CELLS = BLOCK_CELLS_ACROSS * BLOCK_CELLS_DOWN, NO_SPREAD = 0xffff };

/* A cell, and this lane's bin in it; both count from the corner of the band. */
struct Place {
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

KERNEL_FUNCTION Place own_place(const Band &band)
{
    uint2 block = own_block(band);
    return {(int32_t)(block.x * BLOCK_CELLS_ACROSS + warp_index() % BLOCK_CELLS_ACROSS),
            (int32_t)(block.y * BLOCK_CELLS_DOWN + warp_index() / BLOCK_CELLS_ACROSS)};
}

KERNEL_FUNCTION bool has_bin(const Darkroom &room, const Band &band, Place place)
{
    return place.x() < room.grid.width && place.y() < band.height;
}

KERNEL_FUNCTION void store_light(const Darkroom &room, const Band &band, Place place, Light light)
{
    if (has_bin(room, band, place))
        static_cast<Light *>(band.light)[(uint64_t)place.y() * room.grid.width + place.x()] =
            room.tone.early_clip ? tone_map(&room.tone, light) : light;
}

extern "C" __global__ void light_bins(const __grid_constant__ Darkroom room,
                                      const __grid_constant__ Band band)
{
    Place place = own_place(band);
    if (!place.is_in(band))
        return;
    int32_t x = place.x(), y = band.top + place.y();
    Light light = {0, 0, 0, 0};
    if (has_bin(room, band, place))
        light = light_of(&room, bin_sums(&band.bins[(uint64_t)y * room.grid.width + x]));
    if (room.spread_count == 0) {
        store_light(room, band, place, light);
        return;
    }
    uint32_t index = light.a > 0 ? spread_index(&room, band.bins, x, y) : NO_SPREAD;
    static_cast<Light *>(band.sources)[place.slot(band)] = light;
    band.spread_indices[place.slot(band)] = index;
    for (uint32_t distance = 16; distance > 0; distance /= 2)
        index = min(index, __shfl_xor_sync(WHOLE_WARP, index, distance));
    if (lane_index() == 0)
        band.cell_reaches[place.cell(band)] = index == NO_SPREAD ? -1 : room.spreads[index].reach;
}

/* A bin whose light reaches a cell, as the cell's warp shares it. */
struct ALIGNED(16) Source {
    Light light; /* times the peak of its spread */
    float x, y, radius2, falloff;
};

/* The distance from `at` to the nearest of `length` bins from `first` on. */
KERNEL_FUNCTION int32_t gap(int32_t at, int32_t first, int32_t length)
{
    return max(max(first - at, at - (first + length - 1)), 0);
}

/* Adds to `sum` what the bins of the cell `from` give to this lane's bin. */
KERNEL_FUNCTION Light gather_cell(const Darkroom &room, const Band &band, Place from, Place to,
                                  Source *sources, Light sum)
{
    uint32_t index = band.spread_indices[from.slot(band)];
    Spread spread = index == NO_SPREAD ? Spread{} : room.spreads[index];
    int32_t across = gap(from.x(), to.cell_x * CELL_WIDTH, CELL_WIDTH);
    int32_t down = gap(from.y(), to.cell_y * CELL_HEIGHT, CELL_HEIGHT);
    bool reaches = (float)(across * across + down * down) < spread.radius2;
    uint32_t reaching = __ballot_sync(WHOLE_WARP, reaches);
    if (reaches) {
        Light light = static_cast<const Light *>(band.sources)[from.slot(band)];
        sources[__popc(reaching & ((1u << lane_index()) - 1))] = {light_add({}, light, spread.peak),
                                                                  (float)from.x(), (float)from.y(),
                                                                  spread.radius2, spread.falloff};
    }
    __syncwarp();
    float x = (float)to.x(), y = (float)to.y();
    for (int32_t i = 0, count = __popc(reaching); i < count; i++) {
        Source source = sources[i];
        float distance2 = r_square(source.x - x) + r_square(source.y - y);
        sum = light_add(sum, source.light,
                        spread_weight({source.radius2, source.falloff, 1}, distance2));
    }
    __syncwarp();
    return sum;
}

/* The lanes look at 32 of the cells around at a time, and the warp visits those that reach it. */
extern "C" __global__ void estimate_density(const __grid_constant__ Darkroom room,
                                            const __grid_constant__ Band band)
{
    __shared__ Source sources[BLOCK_CELLS][32];
    Place place = own_place(band);
    if (!place.is_in(band))
        return;
    int32_t side = (room.reach + CELL_WIDTH - 1) / CELL_WIDTH;
    int32_t above = (room.reach + CELL_HEIGHT - 1) / CELL_HEIGHT;
    int32_t columns = 2 * side + 1, cells = columns * (2 * above + 1);
    Light sum = {0, 0, 0, 0};
    for (int32_t first = 0; first < cells; first += 32) {
        int32_t number = first + (int32_t)lane_index();
        int32_t across = number % columns - side, down = number / columns - above;
        Place near = {place.cell_x + across, place.cell_y + down};
        int32_t needed =
            max(max((abs(across) - 1) * CELL_WIDTH + 1, (abs(down) - 1) * CELL_HEIGHT + 1), 0);
        bool reaches =
            number < cells && near.is_in(band) && band.cell_reaches[near.cell(band)] >= needed;
        for (uint32_t left = __ballot_sync(WHOLE_WARP, reaches); left; left &= left - 1) {
            int32_t lane = __ffs(left) - 1;
            Place from = {__shfl_sync(WHOLE_WARP, near.cell_x, lane),
                          __shfl_sync(WHOLE_WARP, near.cell_y, lane)};
            sum = gather_cell(room, band, from, place, sources[warp_index()], sum);
        }
    }
    store_light(room, band, place, sum);
}

/* A thread for each pixel, in blocks of rows that are one warp wide. */
extern "C" __global__ void filter_pixels(const __grid_constant__ Darkroom room,
                                         const __grid_constant__ Band band)
{
    uint2 block = own_block(band);
    uint32_t x = block.x * 32 + lane_index(), y = block.y * BLOCK_CELLS + warp_index();
    if (x >= room.width || y >= band.rows)
        return;
    uint32_t top = filter_origin(&room) + (band.first_row + y) * room.supersample - band.top;
    const Light *row = static_cast<const Light *>(band.light) + (uint64_t)top * room.grid.width +
                       filter_origin(&room) + x * room.supersample;
    Light sum = {0, 0, 0, 0};
    for (uint32_t down = 0; down < room.filter_width; down++, row += room.grid.width) {
        Light row_sum = {0, 0, 0, 0};
        for (uint32_t across = 0; across < room.filter_width; across++)
            row_sum = light_add(row_sum, row[across], room.filter[across]);
        sum = light_add(sum, row_sum, room.filter[down]);
    }
    store_pixel(&room.tone, band.pixels, (uint64_t)y * room.width + x,
                room.tone.early_clip ? sum : tone_map(&room.tone, sum));
}
