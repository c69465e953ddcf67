/* Sorts one zone's records by tile, over a batch of chunks, from the first log into the second. */
#include "kernels/runs.cuh"

struct Zone {
    const SplitLaunch &launch;
    const Tiling &tiling = launch.tiling;
    const uint32_t index = blockIdx.x % tiling.zones, batch = blockIdx.x / tiling.zones;
    const uint32_t tiles = 1 << tiling.split_bits, place_bits = highest_bit(tiling.places);
    uint32_t *const counts = shared_at<uint32_t>(0); /* of each tile */
    uint32_t *const sorted = counts + (1 << MAX_SPLIT_BITS);

    const uint32_t first_chunk = batch * launch.batch_chunks;
    const Runs runs = {launch.by_zone, index, first_chunk,
                       min(first_chunk + launch.batch_chunks, launch.chunks)};
    uint32_t first_record, record_count; /* in the second log */

    /* A batch takes as much room in the second log as in the first, and the zones keep their order
     * in it. So each block can tell for itself where its records go. */
    __device__ void find_room()
    {
        uint32_t earlier = 0, own = 0;
        for (uint32_t chunk = first_chunk + threadIdx.x; chunk < runs.end_chunk;
             chunk += blockDim.x) {
            uint2 run = runs.run_in(chunk);
            earlier += run.x - chunk * tiling.chunk_size;
            own += run.y - run.x;
        }
        first_record =
            launch.first_record + first_chunk * tiling.chunk_size + block_sum(earlier).total;
        __syncthreads();
        record_count = block_sum(own).total;
    }

    __device__ uint32_t *count_of(uint32_t record) const
    {
        return &counts[record / GRANULE & (tiles - 1)];
    }

    /* With the place in its tile for that in the zone. */
    __device__ uint32_t for_tile(uint32_t record) const
    {
        uint32_t color_code = record >> place_bits, place = record & (tiling.places - 1);
        return color_code << PLACE_BITS | (place >> tiling.split_bits) / GRANULE * GRANULE |
               place % GRANULE;
    }

    __device__ __forceinline__ void count() const
    {
        runs.read([&](const Quad &quad) {
#pragma unroll
            for (uint32_t i = 0; i < QUAD; i++)
                if (quad.has(i))
                    atomicAdd(count_of(quad[i]), 1);
        });
    }

    /* Turns the counts into the starts of the tiles' runs. */
    __device__ void place_runs() const
    {
        uint32_t tile = threadIdx.x, row = index * tiles + tile;
        uint32_t count = tile < tiles ? counts[tile] : 0;
        uint32_t start = block_sum(count).before;
        if (tile < tiles)
            counts[tile] = start;
        if (tile < tiles + (index == tiling.zones - 1))
            *log_start(&launch.by_tile, row, launch.first_chunk + batch) = first_record + start;
        if (count > 0)
            atomicAdd(&launch.by_tile.tallies[row], count);
    }

    __device__ __forceinline__ void scatter(uint32_t *out) const
    {
        runs.read([&](const Quad &quad) {
            uint32_t places[QUAD];
#pragma unroll
            for (uint32_t i = 0; i < QUAD; i++)
                places[i] = quad.has(i) ? atomicAdd(count_of(quad[i]), 1) : 0;
#pragma unroll
            for (uint32_t i = 0; i < QUAD; i++)
                if (quad.has(i))
                    out[places[i]] = for_tile(quad[i]);
        });
    }
};

extern "C" __global__ void __launch_bounds__(SPLIT_THREADS, 2)
    split_zones(const __grid_constant__ SplitLaunch launch)
{
    Zone zone = {launch};
    if (threadIdx.x < zone.tiles)
        zone.counts[threadIdx.x] = 0;
    zone.find_room();
    zone.count();
    __syncthreads();
    zone.place_runs();
    __syncthreads();

    /* Scattered stores are slow in global memory. But a zone that outgrows shared memory has its
     * records in few tiles, and there neighbouring lanes get neighbouring places. */
    uint32_t *out = launch.by_tile.records + zone.first_record;
    if (zone.record_count > launch.room)
        return zone.scatter(out);
    zone.scatter(zone.sorted);
    __syncthreads();
    for (uint32_t i = threadIdx.x; i < zone.record_count; i += blockDim.x)
        __stcs(out + i, zone.sorted[i]);
}
