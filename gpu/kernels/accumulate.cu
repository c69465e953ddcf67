/* Sums the log into the histogram, tile by tile in shared memory. */
#include "kernels/block.cuh"
#include "kernels/launch.h"

/* How many threads read one run together, given its likely length. */
KERNEL_FUNCTION uint32_t lanes_for(uint32_t run_length)
{
    uint32_t wanted = run_length < 256 ? min(max(run_length, 2u), 32u) : run_length / 8;
    return min(1u << (31 - __clz(wanted)), blockDim.x);
}

/* One block. Splits crowded tiles, so that all tasks take about as long. */
extern "C" __global__ void plan_sums(const __grid_constant__ SumLaunch launch)
{
    uint32_t *estimates = launch.log.estimates;
    Share share = share_of(launch.log.tiling.tiles);
    uint32_t own = 0;
    for (uint32_t tile = share.first; tile < share.end; tile++)
        own += estimates[tile];
    uint32_t task_size = block_sum(own).total / launch.splits + 1;
    __syncthreads();

    auto parts_of = [&](uint32_t tile) {
        return min(estimates[tile] / task_size + 1, launch.chunks);
    };
    own = 0;
    for (uint32_t tile = share.first; tile < share.end; tile++)
        own += parts_of(tile);
    BlockSum tasks = block_sum(own);
    for (uint32_t tile = share.first, next = tasks.before; tile < share.end; tile++) {
        uint32_t parts = parts_of(tile), lanes = lanes_for(estimates[tile] / launch.teams);
        for (uint32_t part = 0; part < parts; part++)
            launch.tasks[next++] = {tile, part, parts, lanes};
        estimates[tile] = 0;
    }
    for (uint32_t i = tasks.total + threadIdx.x; i < launch.log.tiling.tiles + launch.splits;
         i += blockDim.x)
        launch.tasks[i].lanes = 0;
}

/* One tile in 32-bit sums. What overflows them is carried straight into the histogram. */
struct Tile {
    const SumLaunch &launch;
    uint32_t index;
    HitTables *hit_tables = shared_at<HitTables>(0);
    uint32_t *sums = shared_at<uint32_t>(sizeof(HitTables)); /* four for each bin */

    __device__ uint64_t bin_at(uint32_t place) const
    {
        uint64_t granule = (uint64_t)(place >> GRANULE_BITS) * launch.log.tiling.tiles + index;
        return granule << GRANULE_BITS | place % GRANULE;
    }

    __device__ void clear()
    {
        for (uint32_t i = threadIdx.x; i < sizeof(HitTables) / 16; i += blockDim.x)
            reinterpret_cast<uint4 *>(hit_tables)[i] =
                reinterpret_cast<const uint4 *>(launch.hit_tables)[i];
        for (uint32_t i = threadIdx.x; i < launch.log.tiling.tile_bins; i += blockDim.x)
            reinterpret_cast<uint4 *>(sums)[i] = {0, 0, 0, 0};
    }

    /* Neighbouring lanes take the channels in different orders, so that on a hot bin only a
     * quarter of them wait for the same word. */
    static __device__ uint32_t channel_at(uint32_t turn)
    {
        return (threadIdx.x ^ turn) % 4;
    }

    /* The argument of `prmt` (__byte_perm without its masking) that picks the channels of this
     * turn and the next. */
    static __device__ uint32_t selector_at(uint32_t turn)
    {
        return 0x1010 + 0x22 * channel_at(turn) + 0x2200 * channel_at(turn + 1);
    }

    const uint32_t selectors[2] = {selector_at(0), selector_at(2)};

    __device__ __forceinline__ void add(uint32_t record)
    {
        uint32_t place = record % (1 << PLACE_BITS), color_code = record >> PLACE_BITS;
        uint2 entry =
            reinterpret_cast<const uint2 *>(hit_tables->entries)[color_code % ENTRY_COUNT];
        HitWeight weight = hit_tables->weights[color_code >> ENTRY_BITS];
        uint32_t first_word = (4 * place + channel_at(0)) * sizeof(uint32_t);
        uint32_t amounts[4], before[4];
#pragma unroll
        for (uint32_t turn = 0; turn < 4; turn++) {
            uint32_t pair;
            asm("prmt.b32 %0, %1, %2, %3;"
                : "=r"(pair)
                : "r"(entry.x), "r"(entry.y), "r"(selectors[turn / 2]));
            amounts[turn] = hit_amount(turn % 2 ? pair >> 16 : pair, weight);
            before[turn] = atomicAdd(
                shared_at<uint32_t>(sizeof(HitTables) + (first_word ^ 4 * turn)), amounts[turn]);
        }
        /* Only a sum in the upper half of its range can have wrapped. */
        if ((int32_t)(before[0] | before[1] | before[2] | before[3]) >= 0)
            return;
#pragma unroll
        for (uint32_t turn = 0; turn < 4; turn++)
            if (before[turn] > ~amounts[turn])
                add_to(&launch.log.bins[bin_at(place)].sums[channel_at(turn)], 1ul << 32);
    }

    __device__ void flush() const
    {
        for (uint32_t i = threadIdx.x; i < 4 * launch.log.tiling.tile_bins; i += blockDim.x)
            if (sums[i] != 0)
                add_to(&launch.log.bins[bin_at(i / 4)].sums[i % 4], sums[i]);
    }
};

/* A group of lanes reads this many runs at once, to have enough loads under way. */
enum { RUNS_AT_ONCE = 6 };

KERNEL_FUNCTION void sum_runs(Tile &tile, const Log &log, SumTask task, uint32_t first_chunk,
                              uint32_t end_chunk)
{
    uint32_t groups = blockDim.x / task.lanes, lane = threadIdx.x % task.lanes;
    auto bounds_of = [&](uint32_t chunk) -> uint2 {
        const uint16_t *run = log.starts + (uint64_t)chunk * (log.tiling.tiles + 1) + task.tile;
        return chunk < end_chunk ? uint2{__ldg(run), __ldg(run + 1)} : uint2{0, 0};
    };

    uint32_t chunk = first_chunk + threadIdx.x / task.lanes;
    uint2 coming[RUNS_AT_ONCE];
#pragma unroll
    for (uint32_t i = 0; i < RUNS_AT_ONCE; i++)
        coming[i] = bounds_of(chunk + i * groups);

    for (; chunk < end_chunk; chunk += RUNS_AT_ONCE * groups) {
        uint32_t at[RUNS_AT_ONCE], end[RUNS_AT_ONCE];
#pragma unroll
        for (uint32_t i = 0; i < RUNS_AT_ONCE; i++) {
            uint32_t base = (chunk + i * groups) * log.tiling.chunk_size;
            at[i] = base + coming[i].x + lane;
            end[i] = base + coming[i].y;
            coming[i] = bounds_of(chunk + (RUNS_AT_ONCE + i) * groups);
        }
        for (bool more = true; more;) {
            uint32_t records[RUNS_AT_ONCE];
#pragma unroll
            for (uint32_t i = 0; i < RUNS_AT_ONCE; i++)
                records[i] = at[i] < end[i] ? __ldg(log.records + at[i]) : 0;
            more = false;
#pragma unroll
            for (uint32_t i = 0; i < RUNS_AT_ONCE; i++) {
                if (at[i] < end[i])
                    tile.add(records[i]);
                at[i] += task.lanes;
                more |= at[i] < end[i];
            }
        }
    }
}

extern "C" __global__ void __launch_bounds__(MAX_THREADS, 1)
    sum_tiles(const __grid_constant__ SumLaunch launch)
{
    SumTask task = launch.tasks[blockIdx.x];
    if (task.lanes == 0)
        return;
    Tile tile = {launch, task.tile};
    tile.clear();
    __syncthreads();
    sum_runs(tile, launch.log, task, (uint64_t)launch.chunks * task.part / task.parts,
             (uint64_t)launch.chunks * (task.part + 1) / task.parts);
    __syncthreads();
    tile.flush();
}
