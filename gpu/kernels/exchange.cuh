/* Keeps warps convergent: before each step a team's points change threads, so that all points of a
 * warp are due for the same xform. */
#pragma once

#include "kernel/lane.h"
#include "kernels/block.cuh"
#include "kernels/launch.h"

/* What a thread holds. */
struct ThreadState {
    Point point;
    uint32_t history;
    Random random;
    uint32_t id; /* within the team; it goes with `random` */
    Cargo cargo;
};

struct Exchange {
    /* One 16-byte access in single precision. */
    struct ALIGNED(16) PackedPoint {
        real x, y, color;
        uint32_t history;
    };

    /* Under xaos the walker's id travels in the top of the history, above the count of escapes. */
    static constexpr uint32_t ID_SHIFT = 22;
    static_assert((ESCAPES_FORGIVEN + 1) * HISTORY_ESCAPE <= 1 << ID_SHIFT, "a history overflows");
    static_assert(MAX_THREADS <= 1 << (32 - ID_SHIFT), "an id overflows");

    /* An xform's index travels in the top of a word. The bits below it hold the key of a shuffle,
     * or under xaos the increment of the walker's random numbers. */
    static constexpr uint32_t XFORM_SHIFT = 32 - XFORM_BITS;

    uint32_t needs;
    uint32_t turn = 0; /* which of two buffers, so that a step needs one barrier less */
    const uint32_t lane_factor = kept(mix_bits(lane_index() + 1) | 1);

    __device__ explicit Exchange(uint32_t needs) : needs(needs)
    {
        if (needs & NEEDS_XAOS) {
            if (threadIdx.x < 2 * XAOS_GROUPS)
                group_sizes()[threadIdx.x] = 0;
            __syncthreads();
        }
    }

    __device__ uint32_t slots() const
    {
        return needs & NEEDS_XAOS ? blockDim.x : 2 * blockDim.x;
    }

    __device__ real *depths() const
    {
        return shared_at<real>(slots() * sizeof(PackedPoint));
    }

    __device__ uint32_t *marks() const
    {
        return reinterpret_cast<uint32_t *>(depths() + (needs & NEEDS_Z ? slots() : 0));
    }

    __device__ Cargo *cargoes() const
    {
        return reinterpret_cast<Cargo *>(marks() + (needs & NEEDS_MARKS ? slots() : 0));
    }

    __device__ uint2 *randoms() const
    {
        return reinterpret_cast<uint2 *>(cargoes() + (needs & NEEDS_MODS ? slots() : 0));
    }

    __device__ uint32_t *group_sizes() const
    {
        return reinterpret_cast<uint32_t *>(randoms() + slots());
    }

    __device__ void put(uint32_t slot, const ThreadState &t, uint32_t history) const
    {
        const Point &point = t.point;
        shared_at<PackedPoint>(0)[slot] = {point.v.x, point.v.y, point.color, history};
        if (needs & NEEDS_Z)
            depths()[slot] = point.v.z;
        if (needs & NEEDS_MARKS)
            marks()[slot] = point.marks;
        if (needs & NEEDS_MODS)
            cargoes()[slot] = t.cargo;
    }

    __device__ void take(uint32_t slot, ThreadState &t) const
    {
        PackedPoint packed = shared_at<PackedPoint>(0)[slot];
        t.point = {xyz(packed.x, packed.y, needs & NEEDS_Z ? depths()[slot] : 0), packed.color,
                   needs & NEEDS_MARKS ? marks()[slot] : 0};
        t.cargo = needs & NEEDS_MODS ? cargoes()[slot] : Cargo{};
        t.history = packed.history;
    }

    /* Without xaos each warp draws one xform for a step, and the points are shuffled so that no
     * two keep the same company. The draws are stratified over all warps of the launch: each is
     * uniform by itself, and together they give every xform, however rare, its due share.
     *
     * Returns this warp's xform in the high bits, above a key that the whole team shares. */
    static __device__ uint32_t draw(const IterateLaunch &launch, const AliasColumn *alias_table,
                                    uint64_t seed)
    {
        uint64_t bits = seed_branch(seed, blockIdx.x);
        uint32_t warps = blockDim.x / 32;
        uint32_t stratum =
            (warp_index() * ((uint32_t)bits | 1) + ((uint32_t)bits >> 8)) & (warps - 1);
        uint32_t within = (uint32_t)seed + blockIdx.x * launch.stratum_step;
        uint32_t word = __funnelshift_r(within, stratum, __ffs(warps) - 1);
        uint32_t key = (uint32_t)(bits >> (64 - XFORM_SHIFT));
        return choose_xform(alias_table, launch.program.xform_count, 0, word) << XFORM_SHIFT | key;
    }

    /* A point keeps its lane, which is free of bank conflicts, and each lane swaps between its own
     * pairs of warps. Returns the xform. */
    __device__ __forceinline__ uint32_t shuffle(ThreadState &t, uint32_t drawn)
    {
        uint32_t slot = turn ^ threadIdx.x;
        put(slot, t, t.history);
        /* A product's bits depend only on its factors' lower bits. These five lie under
         * XFORM_SHIFT, so they come from the key alone, on which both warps of a pair agree. */
        uint32_t swap = (drawn * lane_factor >> (XFORM_SHIFT - 10)) & (blockDim.x - 32);
        __syncthreads();
        take(slot ^ swap, t);
        turn ^= blockDim.x;
        return drawn >> XFORM_SHIFT;
    }

    /* With xaos each point picks for itself, and the team sorts its points by their picks, which
     * leaves the distribution exact. The order within a group varies from launch to launch, so the
     * random numbers travel with the point. Returns the xform. */
    __device__ __forceinline__ uint32_t sort(ThreadState &t, const Program &program,
                                             const AliasColumn *alias_table)
    {
        uint32_t count = program.xform_count;
        uint32_t pick =
            choose_xform(alias_table, count, t.history & HISTORY_ROW, random_next(&t.random));
        uint32_t group = pick >> max(26 - __clz(count - 1), 0);
        uint32_t *sizes = group_sizes() + turn;
        uint32_t rank = atomicAdd(&sizes[group], 1);
        __syncthreads();

        /* Every warp sums the sizes for itself, two for each lane. */
        uint2 pair = reinterpret_cast<const uint2 *>(sizes)[lane_index()];
        uint32_t even_start = warp_running_sum(pair.x + pair.y) - pair.x - pair.y;
        uint32_t starts =
            __shfl_sync(WHOLE_WARP, even_start | (even_start + pair.x) << 16, group / 2);
        uint32_t slot = (group % 2 ? starts >> 16 : starts & 0xffff) + rank;
        put(slot, t, t.history | t.id << ID_SHIFT);
        /* An increment is odd and, as team_random makes it, leaves its top bits for the pick. */
        randoms()[slot] = {t.random.state, t.random.increment | pick << XFORM_SHIFT};
        turn ^= XAOS_GROUPS;
        if (threadIdx.x < XAOS_GROUPS)
            group_sizes()[turn + threadIdx.x] = 0;
        __syncthreads();

        take(threadIdx.x, t);
        t.id = t.history >> ID_SHIFT;
        t.history %= 1 << ID_SHIFT;
        uint2 random = randoms()[threadIdx.x];
        t.random = {random.x, random.y % (1 << XFORM_SHIFT)};
        return random.y >> XFORM_SHIFT;
    }

    /* A walker's random numbers, in the form that `sort` can carry. */
    static __device__ Random team_random(uint64_t seed, uint32_t walker)
    {
        Random random = random_stream(seed, walker);
        random.increment %= 1 << XFORM_SHIFT;
        return random;
    }
};
