/* Reads one row's runs out of a log, with all threads of a block. */
#pragma once

#include "kernels/block.cuh"
#include "kernels/launch.h"

enum {
    QUAD = 4,
    MIN_STRING = 16, /* runs for a group of warps, so that all groups get about as many records */
};

/* The records of one aligned load. At the ends of a run, some are not its own. */
struct Quad {
    uint4 loaded;
    uint32_t first, count; /* the first record's place in the run, which may wrap; the run's size */

    __device__ uint32_t operator[](uint32_t i) const
    {
        return i == 0 ? loaded.x : i == 1 ? loaded.y : i == 2 ? loaded.z : loaded.w;
    }

    __device__ bool has(uint32_t i) const
    {
        return first + i < count;
    }
};

/* A run may have ten records or thousands. So a warp strings up to 32 of them together, one for
 * each lane to know, and reads the string as if it were one run. */
struct RunString {
    const uint32_t length, start, size;
    const uint32_t quads_through, quad_count, quad_offset;

    static __device__ uint32_t quads_in(uint2 run)
    {
        return run.y > run.x ? (run.y - 1) / QUAD - run.x / QUAD + 1 : 0;
    }

    __device__ explicit RunString(uint2 run)
        : length(quads_in(run)), start(run.x), size(run.y - run.x),
          quads_through(warp_running_sum(length)),
          quad_count(__shfl_sync(WHOLE_WARP, quads_through, 31)),
          quad_offset(run.x / QUAD - (quads_through - length))
    {
    }

    /* Past the end it is empty. */
    __device__ __forceinline__ Quad load(const uint32_t *records, uint32_t index) const
    {
        uint32_t run = 0;
#pragma unroll
        for (uint32_t step = 16; step > 0; step /= 2)
            run += __shfl_sync(WHOLE_WARP, quads_through, run + step - 1) <= index ? step : 0;
        uint32_t at = __shfl_sync(WHOLE_WARP, quad_offset, run) + index;
        Quad quad = {{},
                     at * QUAD - __shfl_sync(WHOLE_WARP, start, run),
                     __shfl_sync(WHOLE_WARP, size, run)};
        if (index < quad_count)
            quad.loaded = __ldg(reinterpret_cast<const uint4 *>(records) + at);
        else
            quad.count = 0;
        return quad;
    }
};

struct Runs {
    const Log &log;
    uint32_t row, first_chunk, end_chunk;

    __device__ uint2 run_in(uint32_t chunk) const
    {
        return {__ldg(log_start(&log, row, chunk)), __ldg(log_start(&log, row + 1, chunk))};
    }

    /* Calls `take(quad)` until it has had each record once. What comes next is loaded meanwhile.
     * Where chunks are few their runs may be long, so several warps then share a string. */
    template <class Take> __device__ __forceinline__ void read(Take take) const
    {
        uint32_t chunks = end_chunk - first_chunk;
        uint32_t group_bits = highest_bit(min(chunks / MIN_STRING | 1, blockDim.x / 32));
        uint32_t warp = __shfl_sync(WHOLE_WARP, warp_index(), 0); /* which shows it to be uniform */
        uint32_t group = warp & ((1 << group_bits) - 1);
        uint32_t first_quad = (warp >> group_bits) * 32, stride = blockDim.x >> group_bits;
        uint32_t end = first_chunk + (chunks * (group + 1) >> group_bits);
        auto own_run = [&](uint32_t first) {
            return first + lane_index() < end ? run_in(first + lane_index()) : uint2{};
        };

        uint32_t first = first_chunk + (chunks * group >> group_bits);
        uint2 run = own_run(first);
        Quad quad = {};
#pragma unroll 1
        for (; first < end; first += 32) {
            RunString string(run);
            run = own_run(first + 32);
#pragma unroll 1
            for (uint32_t at = first_quad; at < string.quad_count; at += stride) {
                Quad next = string.load(log.records, at + lane_index());
                take(quad);
                quad = next;
            }
        }
        take(quad);
    }
};
