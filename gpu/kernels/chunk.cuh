/* A team's chunk of records: filled step by step in shared memory, then sorted into the log. */
#pragma once

#include "kernels/block.cuh"
#include "kernels/launch.h"

struct Chunk {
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
        for (uint32_t tile = threadIdx.x; tile < log.tiling.tiles + SPARE_TILES; tile += blockDim.x)
            counts[tile] = 0;
    }

    /* `slot` is the step times the team's size, plus the thread's index. */
    __device__ __forceinline__ void add(uint32_t slot, bool hits, uint32_t bin, uint32_t color_code)
    {
        const Tiling &tiling = log.tiling;
        uint32_t granule = bin / GRANULE;
        uint32_t turn = multiply_high(granule, tiling.reciprocal) >> tiling.reciprocal_shift;
        uint32_t tile = hits ? granule - turn * tiling.tiles
                             : tiling.tiles + threadIdx.x / CHUNK_STEP_UNIT % SPARE_TILES;
        records[slot] = color_code * (1 << PLACE_BITS) + bin + GRANULE * (turn - granule);
        tiles[slot] = tile;
        atomicAdd(&counts[tile], 1);
    }

    __device__ uint16_t *starts_of(uint32_t number) const
    {
        return log.starts + (uint64_t)number * (log.tiling.tiles + 1);
    }

    /* Writes chunk `number` without a record, for a team that has stopped early. */
    __device__ void skip(uint32_t number) const
    {
        for (uint32_t tile = threadIdx.x; tile <= log.tiling.tiles; tile += blockDim.x)
            starts_of(number)[tile] = 0;
    }

    /* Turns the counts into the starts of the tiles' runs. */
    __device__ __forceinline__ void place_runs(uint32_t number)
    {
        uint32_t real_tiles = log.tiling.tiles;
        uint16_t *starts = starts_of(number);
        Share share = share_of(real_tiles + SPARE_TILES);
        uint32_t own = 0;
#pragma unroll 1
        for (uint32_t tile = share.first; tile < share.end; tile++)
            own += counts[tile];
        uint32_t start = block_sum(own).before;
#pragma unroll 1
        for (uint32_t tile = share.first; tile < share.end; tile++) {
            uint32_t count = counts[tile];
            if (number < gridDim.x && tile < real_tiles && count > 0)
                atomicAdd(&log.estimates[tile], count);
            if (tile <= real_tiles)
                starts[tile] = start;
            counts[tile] = start;
            start += count;
        }
    }

    /* Any thread may sort any record, so each takes a unit of neighbours with one load. */
    template <class T>
    static __device__ __forceinline__ void read_unit(const T *array, uint32_t unit, uint32_t *out)
    {
        struct ALIGNED(CHUNK_STEP_UNIT * sizeof(T)) Unit {
            T items[CHUNK_STEP_UNIT];
        };
        Unit read = reinterpret_cast<const Unit *>(array)[unit * blockDim.x + threadIdx.x];
#pragma unroll
        for (uint32_t i = 0; i < CHUNK_STEP_UNIT; i++)
            out[i] = read.items[i];
    }

    __device__ __forceinline__ void scatter_unit(uint32_t unit, const uint32_t *own)
    {
        uint32_t places[CHUNK_STEP_UNIT];
        read_unit(tiles, unit, places);
#pragma unroll
        for (uint32_t i = 0; i < CHUNK_STEP_UNIT; i++)
            places[i] = atomicAdd(&counts[places[i]], 1);
#pragma unroll
        for (uint32_t i = 0; i < CHUNK_STEP_UNIT; i++)
            records[places[i]] = own[i];
    }

    /* Writes the records of `steps` steps as chunk `number`. The order within a run varies from
     * launch to launch, which a sum does not see. A barrier must come before the next `add`. */
    __device__ __forceinline__ void flush(uint32_t steps, uint32_t number)
    {
        for (; steps % CHUNK_STEP_UNIT != 0; steps++)
            add(steps * blockDim.x + threadIdx.x, false, 0, 0);
        __syncthreads();
        place_runs(number);

        /* The loops are unrolled so that `own` is in registers. Left unset, it would hold on to
         * them all through the iteration. */
        uint32_t own[MAX_CHUNK_STEPS / CHUNK_STEP_UNIT][CHUNK_STEP_UNIT] = {};
#pragma unroll
        for (uint32_t unit = 0; unit < MAX_CHUNK_STEPS / CHUNK_STEP_UNIT; unit++)
            if (unit * CHUNK_STEP_UNIT < steps)
                read_unit(records, unit, own[unit]);
        __syncthreads();
#pragma unroll
        for (uint32_t unit = 0; unit < MAX_CHUNK_STEPS / CHUNK_STEP_UNIT; unit++)
            if (unit * CHUNK_STEP_UNIT < steps)
                scatter_unit(unit, own[unit]);
        __syncthreads();

        /* Each counter has moved on to the end of its run. */
        uint32_t total = counts[log.tiling.tiles - 1];
        __syncthreads();
        uint4 *out =
            reinterpret_cast<uint4 *>(log.records + (uint64_t)number * log.tiling.chunk_size);
        for (uint32_t i = threadIdx.x; 4 * i < total; i += blockDim.x)
            __stcs(out + i, reinterpret_cast<const uint4 *>(records)[i]);
        clear_counts();
    }
};

/* For a histogram of too many tiles: slower by far, and the same sums. Four lanes take one hit, so
 * that its channels reach memory together. The whole warp must call it. */
static __device__ __noinline__ void add_directly(Bin *bins, const HitTables *hit_tables, bool hits,
                                                 uint32_t bin, uint32_t color_code)
{
    uint32_t hitting = __ballot_sync(WHOLE_WARP, hits), channel = lane_index() % 4;
#pragma unroll 1
    for (uint32_t lane = lane_index() / 4; lane < 32; lane += 8) {
        uint32_t its_bin = __shfl_sync(WHOLE_WARP, bin, lane);
        uint32_t its_code = __shfl_sync(WHOLE_WARP, color_code, lane);
        if (hitting >> lane & 1)
            add_to(&bins[its_bin].sums[channel],
                   hit_amount(hit_tables->entries[its_code % ENTRY_COUNT].channels[channel],
                              hit_tables->weights[its_code >> ENTRY_BITS]));
    }
}
