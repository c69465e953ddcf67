/* A team's chunk of records: filled step by step in shared memory, then sorted into the log. */
#pragma once

#include "kernels/block.cuh"
#include "kernels/launch.h"

struct Chunk {
    static constexpr uint16_t NO_TILE = 0xffff;

    const Log &log;
    uint32_t *records;
    uint16_t *tiles;  /* of each record */
    uint32_t *counts; /* of each tile */

    /* A barrier must come before the first `add`. */
    __device__ Chunk(const Log &log, SharedPlan plan)
        : log(log), records(shared_at<uint32_t>(plan.records)),
          tiles(shared_at<uint16_t>(plan.tiles)), counts(shared_at<uint32_t>(plan.counts))
    {
        clear_counts();
    }

    __device__ void clear_counts()
    {
        for (uint32_t tile = threadIdx.x; tile < log.tiling.tiles; tile += blockDim.x)
            counts[tile] = 0;
    }

    __device__ __forceinline__ void add(uint32_t step, uint32_t bin, uint32_t tint)
    {
        const Tiling &tiling = log.tiling;
        uint32_t granule = bin >> GRANULE_BITS;
        uint32_t turn = multiply_high(granule, tiling.reciprocal) >> tiling.reciprocal_shift;
        uint32_t tile = granule - turn * tiling.tiles;
        uint32_t slot = step * blockDim.x + threadIdx.x;
        records[slot] = tint << PLACE_BITS | turn << GRANULE_BITS | bin % GRANULE;
        tiles[slot] = bin == NOWHERE ? NO_TILE : tile;
        if (bin != NOWHERE)
            atomicAdd(&counts[tile], 1);
    }

    /* Turns the counts into the starts of the tiles' runs, and returns the end of the last. */
    __device__ __forceinline__ uint32_t place_runs(uint32_t number)
    {
        uint16_t *starts = log.starts + (uint64_t)number * (log.tiling.tiles + 1);
        Share share = share_of(log.tiling.tiles);
        uint32_t own = 0;
        for (uint32_t tile = share.first; tile < share.end; tile++)
            own += counts[tile];
        BlockSum sum = block_sum(own);
        for (uint32_t tile = share.first, start = sum.before; tile < share.end; tile++) {
            uint32_t count = counts[tile];
            if (number < gridDim.x && count > 0)
                atomicAdd(&log.estimates[tile], count);
            counts[tile] = starts[tile] = start;
            start += count;
        }
        if (threadIdx.x == 0)
            starts[log.tiling.tiles] = sum.total;
        return sum.total;
    }

    /* Writes the records of `steps` steps as chunk `number`. The order within a run varies from
     * launch to launch, which a sum does not see. A barrier must come before the next `add`. */
    __device__ __forceinline__ void flush(uint32_t steps, uint32_t number)
    {
        __syncthreads();
        uint32_t total = place_runs(number);

        uint32_t own[MAX_CHUNK_STEPS];
#pragma unroll
        for (uint32_t step = 0; step < MAX_CHUNK_STEPS; step++)
            own[step] = step < steps ? records[step * blockDim.x + threadIdx.x] : 0;
        __syncthreads();
#pragma unroll
        for (uint32_t step = 0; step < MAX_CHUNK_STEPS; step++) {
            uint32_t tile = step < steps ? tiles[step * blockDim.x + threadIdx.x] : NO_TILE;
            if (tile != NO_TILE)
                records[atomicAdd(&counts[tile], 1)] = own[step];
        }
        __syncthreads();

        uint4 *out =
            reinterpret_cast<uint4 *>(log.records + (uint64_t)number * log.tiling.chunk_size);
        for (uint32_t i = threadIdx.x; 4 * i < total; i += blockDim.x)
            __stcs(out + i, reinterpret_cast<const uint4 *>(records)[i]);
        clear_counts();
    }
};

/* For a histogram of too many tiles: slower by far, and the same sums. */
KERNEL_FUNCTION void add_directly(Bin *bins, const Tints *tints, uint32_t bin, uint32_t tint)
{
    if (bin == NOWHERE)
        return;
    Shade shade = tints->shades[tint % SHADE_COUNT];
    uint32_t level = tints->levels[tint >> SHADE_BITS];
    for (int channel = 0; channel < 4; channel++)
        add_to(&bins[bin].sums[channel], hit_amount(shade.channels[channel], level));
}
