/* Sums a log into the histogram, tile by tile in shared memory. */
#include "kernels/runs.cuh"

/* One block. Shares costly tiles among several tasks, so that all take about as long. Those go
 * first, since their cost is the least sure. */
extern "C" __global__ void __launch_bounds__(MAX_THREADS, 1)
    plan_sums(const __grid_constant__ SumLaunch launch)
{
    uint32_t *tallies = launch.log.tallies;
    uint32_t tiles = tile_count(&launch.tiling);
    Share share = share_of(tiles);
    auto sum_over_tiles = [&](auto term) {
        uint32_t own = 0;
        for (uint32_t tile = share.first; tile < share.end; tile++)
            own += term(tile);
        __syncthreads();
        return block_sum(own);
    };

    /* Tiles interleave, so what one has above the mean falls on a few bins. Those hits queue, and
     * each costs as much as four others. */
    uint32_t mean = sum_over_tiles([&](uint32_t tile) { return tallies[tile]; }).total / tiles;
    auto cost_of = [&](uint32_t tile) { return tallies[tile] - min(tallies[tile], mean) / 4 * 3; };
    uint32_t task_cost = sum_over_tiles(cost_of).total / launch.extra_tasks + 1;
    auto parts_of = [&](uint32_t tile) {
        return min(cost_of(tile) / task_cost + 1, launch.chunks);
    };
    BlockSum shared =
        sum_over_tiles([&](uint32_t tile) { return parts_of(tile) > 1 ? parts_of(tile) : 0; });
    BlockSum whole = sum_over_tiles([&](uint32_t tile) { return parts_of(tile) == 1; });

    uint32_t next_shared = shared.before, next_whole = shared.total + whole.before;
    for (uint32_t tile = share.first; tile < share.end; tile++) {
        uint32_t parts = parts_of(tile), each = launch.chunks / parts, rest = launch.chunks % parts;
        for (uint32_t part = 0, first = 0; part < parts; part++) {
            uint32_t end = first + each + (part < rest);
            launch.tasks[parts > 1 ? next_shared++ : next_whole++] = {tile, first, end};
            first = end;
        }
        tallies[tile] = 0;
    }
    for (uint32_t i = shared.total + whole.total + threadIdx.x; i < tiles + launch.extra_tasks;
         i += blockDim.x)
        launch.tasks[i] = {};
}

/* One tile in 32-bit sums. What overflows them is carried straight into the histogram. Where all
 * hits are opaque, they are weighted only on their way there. */
template <HitKind KIND> struct Tile {
    static constexpr bool OPAQUE = KIND == HITS_OPAQUE;
    static constexpr uint64_t UNIT = OPAQUE ? WEIGHT_OPAQUE >> 16 : 1;
    static constexpr uint32_t MAX_AMOUNT = OPAQUE ? 0xffff : MAX_HIT;

    const SumLaunch &launch;
    uint32_t index;
    HitTables *hit_tables = shared_at<HitTables>(0);
    uint32_t *sums = shared_at<uint32_t>(sizeof(HitTables)); /* four for each bin */

    __device__ uint64_t *histogram_sum(uint32_t word) const
    {
        const Tiling &tiling = launch.tiling;
        uint32_t place = word / 4, zone = index >> tiling.split_bits;
        uint32_t turn = ((place / GRANULE - zone) << tiling.split_bits) + index;
        uint32_t bin = (turn * tiling.zones + zone) * GRANULE + place % GRANULE;
        return &launch.bins[bin].sums[word % 4];
    }

    __device__ void clear()
    {
        for (uint32_t i = threadIdx.x; i < sizeof(HitTables) / 16; i += blockDim.x)
            reinterpret_cast<uint4 *>(hit_tables)[i] =
                reinterpret_cast<const uint4 *>(launch.hit_tables)[i];
        for (uint32_t i = threadIdx.x; i < launch.tiling.tile_bins; i += blockDim.x)
            reinterpret_cast<uint4 *>(sums)[i] = {0, 0, 0, 0};
    }

    /* Neighbouring lanes take the channels in different orders, so that on a hot bin only a
     * quarter of them wait for the same word: in its turn, a lane takes `first_channel ^ turn`. A
     * selector has `prmt` (__byte_perm without its masking) pick the channels of two turns. */
    const uint32_t first_channel = threadIdx.x % 4;
    const uint32_t first_byte = kept(first_channel * sizeof(uint32_t));
    const uint32_t selectors[2] = {kept(0x3210 ^ 0x2222 * first_channel),
                                   kept(0x7654 ^ 0x2222 * first_channel)};

    const uint32_t paint_step = KIND == HITS_PAINTED ? launch.hit_tables->paint_step : 0;

    __device__ __forceinline__ uint32_t amount_of(uint32_t record, uint32_t turn) const
    {
        uint32_t color_code = record >> PLACE_BITS, pair;
        if (KIND == HITS_PAINTED)
            return painted_amount(color_code, first_channel ^ turn, paint_step);
        uint2 entry =
            reinterpret_cast<const uint2 *>(hit_tables->entries)[color_code % ENTRY_COUNT];
        asm("prmt.b32 %0, %1, %2, %3;"
            : "=r"(pair)
            : "r"(entry.x), "r"(entry.y), "r"(selectors[turn / 2]));
        uint32_t channel = turn % 2 ? pair >> 16 : pair & 0xffff;
        return OPAQUE ? channel
                      : hit_amount(channel, hit_tables->weights[color_code >> ENTRY_BITS]);
    }

    __device__ __forceinline__ uint32_t byte_of(uint32_t record, uint32_t turn) const
    {
        return (record % (1 << PLACE_BITS) * 16 + first_byte) ^ turn * sizeof(uint32_t);
    }

    /* All additions are under way before the first is looked at. */
    __device__ __forceinline__ void add(const Quad &quad) const
    {
        uint32_t words[QUAD][4]; /* what is to be added, and then what it was added to */
#pragma unroll
        for (uint32_t i = 0; i < 4 * QUAD; i++)
            words[i / 4][i % 4] = amount_of(quad[i / 4], i % 4);
#pragma unroll
        for (uint32_t i = 0; i < QUAD; i++)
            if (quad.has(i))
#pragma unroll
                for (uint32_t turn = 0; turn < 4; turn++)
                    words[i][turn] =
                        atomicAdd(shared_at<uint32_t>(sizeof(HitTables) + byte_of(quad[i], turn)),
                                  words[i][turn]);
        uint32_t highest = 0;
#pragma unroll
        for (uint32_t i = 0; i < 4 * QUAD; i++)
            highest = max(highest, words[i / 4][i % 4]);
        if (highest <= ~MAX_AMOUNT)
            return;
#pragma unroll
        for (uint32_t i = 0; i < 4 * QUAD; i++)
            carry(quad[i / 4], i % 4, words[i / 4][i % 4]);
    }

    __device__ __forceinline__ void carry(uint32_t record, uint32_t turn, uint32_t before) const
    {
        asm volatile("" : "+r"(record)); /* or `add` would hold on to all amounts for this rarity */
        if (before > ~amount_of(record, turn))
            add_to(histogram_sum(byte_of(record, turn) / sizeof(uint32_t)), UNIT << 32);
    }

    /* A thread keeps its place in a granule, so its sums lie evenly in the histogram. */
    __device__ void flush() const
    {
        uint64_t *total = histogram_sum(threadIdx.x);
        uint64_t stride = (uint64_t)blockDim.x * tile_count(&launch.tiling);
#pragma unroll 4
        for (uint32_t word = threadIdx.x; word < 4 * launch.tiling.tile_bins;
             word += blockDim.x, total += stride)
            if (sums[word] != 0)
                add_to(total, sums[word] * UNIT);
    }
};

template <HitKind KIND> KERNEL_FUNCTION void sum_tile(const SumLaunch &launch)
{
    SumTask task = launch.tasks[blockIdx.x];
    if (task.first_chunk == task.end_chunk)
        return;
    Tile<KIND> tile = {launch, task.tile};
    tile.clear();
    __syncthreads();
    Runs runs = {launch.log, task.tile, task.first_chunk, task.end_chunk};
    runs.read([&](const Quad &quad) { tile.add(quad); });
    __syncthreads();
    tile.flush();
}

extern "C" __global__ void __launch_bounds__(MAX_THREADS, 1)
    sum_tiles(const __grid_constant__ SumLaunch launch)
{
    sum_tile<HITS_WEIGHTED>(launch);
}

extern "C" __global__ void __launch_bounds__(MAX_THREADS, 1)
    sum_opaque_tiles(const __grid_constant__ SumLaunch launch)
{
    sum_tile<HITS_OPAQUE>(launch);
}

extern "C" __global__ void __launch_bounds__(MAX_THREADS, 1)
    sum_painted_tiles(const __grid_constant__ SumLaunch launch)
{
    sum_tile<HITS_PAINTED>(launch);
}
