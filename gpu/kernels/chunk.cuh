/* A team's chunk of records: filled step by step in shared memory, then sorted into the log. */
#pragma once

#include "kernels/block.cuh"
#include "kernels/launch.h"

/* What a step has to show, as in Lane. */
struct Plot {
    bool hits;
    uint32_t bin, color_code;
};

struct Chunk {
    const Tiling &tiling;
    const Log &log;
    uint32_t *records;
    uint16_t *zones;  /* of each record */
    uint32_t *counts; /* of each zone */
    const uint32_t spare_zone = kept(tiling.zones + threadIdx.x / CHUNK_STEP_UNIT % SPARE_ZONES);

    /* A barrier must come before the first `add`. */
    __device__ Chunk(const Tiling &tiling, const Log &log, SharedPlan plan)
        : tiling(tiling), log(log), records(shared_at<uint32_t>(plan.records)),
          zones(shared_at<uint16_t>(plan.zones)), counts(shared_at<uint32_t>(plan.counts))
    {
        clear_counts();
    }

    __device__ void clear_counts()
    {
#pragma unroll 1
        for (uint32_t zone = threadIdx.x; zone < tiling.zones + SPARE_ZONES; zone += blockDim.x)
            counts[zone] = 0;
    }

    /* `slot` is the step times the team's size, plus the thread's index. */
    __device__ __forceinline__ void add(uint32_t slot, Plot plot)
    {
        auto [hits, bin, color_code] = plot;
        uint32_t granule = bin / GRANULE;
        uint32_t turn = multiply_high(granule, tiling.reciprocal) >> tiling.reciprocal_shift;
        uint32_t zone = hits ? granule - turn * tiling.zones : spare_zone;
        records[slot] = color_code * tiling.places + bin + GRANULE * (turn - granule);
        zones[slot] = zone;
        atomicAdd(&counts[zone], 1);
    }

    /* Writes chunk `number` without a record, for a team that has stopped early. */
    __device__ void skip(uint32_t number) const
    {
#pragma unroll 1
        for (uint32_t zone = threadIdx.x; zone <= tiling.zones; zone += blockDim.x)
            *log_start(&log, zone, number) = number * tiling.chunk_size;
    }

    /* Turns the counts into the starts of the zones' runs, within the chunk. */
    __device__ __forceinline__ void place_runs(uint32_t number)
    {
        Share share = share_of(tiling.zones + SPARE_ZONES);
        uint32_t own = 0;
#pragma unroll 1
        for (uint32_t zone = share.first; zone < share.end; zone++)
            own += counts[zone];
        uint32_t start = block_sum(own).before;
#pragma unroll 1
        for (uint32_t zone = share.first; zone < share.end; zone++) {
            uint32_t count = counts[zone];
            if (log.tallies && number < gridDim.x && zone < tiling.zones && count > 0)
                atomicAdd(&log.tallies[zone], count);
            counts[zone] = start;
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
        read_unit(zones, unit, places);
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
#pragma unroll 1
        for (; steps % CHUNK_STEP_UNIT != 0; steps++)
            add(steps * blockDim.x + threadIdx.x, Plot{});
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
        uint32_t total = counts[tiling.zones - 1];
#pragma unroll 1
        for (uint32_t zone = threadIdx.x; zone <= tiling.zones; zone += blockDim.x)
            *log_start(&log, zone, number) =
                number * tiling.chunk_size + (zone > 0 ? counts[zone - 1] : 0);
        __syncthreads();
        uint4 *out = reinterpret_cast<uint4 *>(log.records + (uint64_t)number * tiling.chunk_size);
#pragma unroll 1
        for (uint32_t i = threadIdx.x; 4 * i < total; i += blockDim.x)
            __stcs(out + i, reinterpret_cast<const uint4 *>(records)[i]);
        clear_counts();
    }
};

/* For a histogram of too many zones: slower by far, and the same sums. Four lanes take one hit, so
 * that its channels reach memory together. The whole warp must call it. */
KERNEL_FUNCTION void add_directly(Bin *bins, const HitTables *hit_tables, Plot plot)
{
    uint32_t hitting = __ballot_sync(WHOLE_WARP, plot.hits), channel = lane_index() % 4;
#pragma unroll 1
    for (uint32_t first = 0; first < 32; first += 8) {
        uint32_t lane = first + lane_index() / 4;
        uint32_t bin = __shfl_sync(WHOLE_WARP, plot.bin, lane);
        uint32_t color_code = __shfl_sync(WHOLE_WARP, plot.color_code, lane);
        if (hitting >> lane & 1)
            add_to(&bins[bin].sums[channel], channel_amount(hit_tables, color_code, channel));
    }
}
