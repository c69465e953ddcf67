/* JWildfire's stages, with a thread for each bin or pixel. A band holds its pixels' bins and the
 * whole margin around them, row by row: in `sources` before a post blur, and else in `light`. */
#include "kernel/jwildfire_filter.h"
#include "kernel/jwildfire_tone.h"
#include "kernels/block.cuh"
#include "kernels/launch.h"

/* From the band's corner, in blocks of rows that are one warp wide. */
KERNEL_FUNCTION uint2 own_place(const Band &band)
{
    uint32_t block = band.first_block + blockIdx.x;
    return {block % band.blocks_across * 32 + lane_index(),
            block / band.blocks_across * (BLOCK_CELLS_ACROSS * BLOCK_CELLS_DOWN) + warp_index()};
}

/* Whether the bin lies at least so far inside the band's edges. */
KERNEL_FUNCTION bool is_inside(const DevelopParams &params, const Band &band, uint2 at, uint32_t by)
{
    return at.x >= by && at.y >= by && at.x + by < params.grid.width && at.y + by < band.height;
}

/* Only these bins come under a filter. */
KERNEL_FUNCTION bool is_filtered(const DevelopParams &params, const Band &band, uint2 at)
{
    return is_inside(params, band, at, params.margin - params.jwildfire.reach);
}

KERNEL_FUNCTION Rgba *bin_in(void *rows, const DevelopParams &params, uint2 at)
{
    return static_cast<Rgba *>(rows) + (uint64_t)at.y * params.grid.width + at.x;
}

KERNEL_FUNCTION const Rgba *first_bin_of(const DevelopParams &params, const Band &band, uint2 pixel)
{
    return bin_in(band.light, params,
                  {params.margin + pixel.x * params.supersample,
                   params.margin + pixel.y * params.supersample});
}

extern "C" __global__ void read_raster(const __grid_constant__ DevelopParams params,
                                       const __grid_constant__ Band band)
{
    uint2 at = own_place(band);
    if (!is_inside(params, band, at, 0))
        return;
    uint32_t y = band.top + at.y;
    Rgba sums = bin_sums(&band.bins[(uint64_t)y * params.grid.width + at.x]);
    *bin_in(has_stage(&params, DEVELOP_POST_BLUR) ? band.sources : band.light, params, at) =
        raster_hits(&params.jwildfire, sums, (int32_t)at.x, (int32_t)y);
}

extern "C" __global__ void blur_bins(const __grid_constant__ DevelopParams params,
                                     const __grid_constant__ Band band)
{
    uint2 at = own_place(band);
    if (is_filtered(params, band, at))
        *bin_in(band.light, params, at) =
            post_blur(&params.jwildfire, bin_in(band.sources, params, at), params.grid.width,
                      (int32_t)at.x, (int32_t)(band.top + at.y));
}

extern "C" __global__ void choose_stencils(const __grid_constant__ DevelopParams params,
                                           const __grid_constant__ Band band)
{
    uint2 at = own_place(band);
    if (at.x < params.width && at.y < band.rows)
        band.choices[(uint64_t)at.y * params.width + at.x] =
            choose_stencil(&params, first_bin_of(params, band, at), params.grid.width);
}

extern "C" __global__ void scale_bins(const __grid_constant__ DevelopParams params,
                                      const __grid_constant__ Band band)
{
    uint2 at = own_place(band);
    if (!is_filtered(params, band, at))
        return;
    Rgba *bin = bin_in(band.light, params, at);
    *bin =
        log_scale(&params, params.jwildfire.mixer ? mix_channels(&params.jwildfire, *bin) : *bin);
}

/* It tones and stores the pixels too. */
extern "C" __global__ void filter_radially(const __grid_constant__ DevelopParams params,
                                           const __grid_constant__ Band band)
{
    uint2 at = own_place(band);
    if (at.x >= params.width || at.y >= band.rows)
        return;
    uint64_t index = (uint64_t)at.y * params.width + at.x;
    uint32_t name = has_stage(&params, DEVELOP_CHOOSE) ? band.choices[index] : STENCIL_FILTER;
    Rgba light =
        apply_stencil(&params.jwildfire, name, first_bin_of(params, band, at), params.grid.width);
    store_pixel(&params.tone, band.pixels, index,
                jwildfire_tone(&params, light, (int32_t)at.x, (int32_t)(band.first_row + at.y)));
}
