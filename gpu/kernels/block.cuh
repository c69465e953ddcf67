/* What the threads of a block do together. A block is a power of two of whole warps. */
#pragma once

#include "kernel/compiler.h"

#define WHOLE_WARP 0xffffffffu

extern __shared__ ALIGNED(32) unsigned char shared_bytes[];

template <class T> KERNEL_FUNCTION T *shared_at(uint32_t offset)
{
    return reinterpret_cast<T *>(shared_bytes + offset);
}

KERNEL_FUNCTION uint32_t lane_index()
{
    return threadIdx.x % 32;
}

KERNEL_FUNCTION uint32_t warp_index()
{
    return threadIdx.x / 32;
}

KERNEL_FUNCTION uint32_t highest_bit(uint32_t value)
{
    return 31 - __clz(value);
}

/* The same value. ptxas would rather work one out afresh in every turn of a loop than give it a
 * register, but it does not repeat a shuffle. The whole warp must call it. */
KERNEL_FUNCTION uint32_t kept(uint32_t value)
{
    return __shfl_sync(WHOLE_WARP, value, lane_index());
}

KERNEL_FUNCTION void add_to(uint64_t *total, uint64_t amount)
{
    atomicAdd(reinterpret_cast<unsigned long long *>(total), amount);
}

/* The sum over this lane and those before it. */
KERNEL_FUNCTION uint32_t warp_running_sum(uint32_t value)
{
    /* The instruction also says whether there is such a lane, which __shfl_up_sync does not. */
#pragma unroll
    for (uint32_t distance = 1; distance < 32; distance *= 2)
        asm volatile("{ .reg .b32 earlier; .reg .pred exists;"
                     "  shfl.sync.up.b32 earlier|exists, %0, %1, 0, -1;"
                     "  @exists add.u32 %0, %0, earlier; }"
                     : "+r"(value)
                     : "r"(distance));
    return value;
}

struct BlockSum {
    uint32_t before; /* over the threads before this one */
    uint32_t total;
};

/* Holds one barrier. Another must come before the next call. */
KERNEL_FUNCTION BlockSum block_sum(uint32_t value)
{
    __shared__ uint32_t warp_totals[32];
    uint32_t within_warp = warp_running_sum(value);
    if (lane_index() == 31)
        warp_totals[warp_index()] = within_warp;
    __syncthreads();
    uint32_t warp_total = lane_index() < blockDim.x / 32 ? warp_totals[lane_index()] : 0;
    uint32_t through = warp_running_sum(warp_total);
    uint32_t before_warp = __shfl_sync(WHOLE_WARP, through - warp_total, warp_index());
    return {before_warp + within_warp - value, __shfl_sync(WHOLE_WARP, through, 31)};
}

/* This thread's run when `count` items are dealt out in order. Runs are of odd length, which
 * keeps a warp's threads in different banks. */
struct Share {
    uint32_t first, end;
};

KERNEL_FUNCTION Share share_of(uint32_t count)
{
    uint32_t each = (count + blockDim.x - 1) >> highest_bit(blockDim.x) | 1;
    return {min(threadIdx.x * each, count), min((threadIdx.x + 1) * each, count)};
}
