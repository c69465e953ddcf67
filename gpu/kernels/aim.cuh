/* The aimed sampler on a GPU. A warp's lanes all take one tail, so they never diverge in a dive.
 *
 * A `Dispatch` is as in driver.cuh. */
#pragma once

#include "kernel/scaled_hit.h"
#include "kernels/aim_launch.h"
#include "kernels/block.cuh"
#include "kernels/driver.cuh"

static_assert(VOLLEY_LANES == 32, "a volley is a warp");

template <class Dispatch> struct DivingThread : ThreadDriver<Dispatch> {
    const AimLaunch &launch;
    Random rounding;

    __device__ DivingThread(const AimLaunch &launch, uint32_t moment, uint32_t &escapes)
        : ThreadDriver<Dispatch>({launch.program, moment_constants(&launch.program, moment)},
                                 escapes, {}),
          launch(launch)
    {
    }
};

STEP_FUNCTION void expect_step(Driver *, bool)
{
}

STEP_FUNCTION uint32_t lanes_within(Driver *driver, uint32_t level)
{
    return __ballot_sync(WHOLE_WARP, driver->lane.level <= level);
}

STEP_FUNCTION Witness witness_in(Driver *driver, uint32_t number)
{
    const Lane &lane = driver->lane;
    return {__shfl_sync(WHOLE_WARP, lane.origin, number),
            __shfl_sync(WHOLE_WARP, lane.level, number),
            __shfl_sync(WHOLE_WARP, lane.hits ? lane.bin : ~0u, number),
            __shfl_sync(WHOLE_WARP, lane.color_code, number)};
}

STEP_FUNCTION void seat_witness(Driver *driver, Witness witness)
{
    Lane &lane = driver->lane;
    if (lane.number == 0) {
        lane.origin = witness.origin;
        lane.level = witness.level;
        lane.hits = witness.bin != ~0u;
        lane.bin = witness.bin;
        lane.color_code = witness.color_code;
    }
}

STEP_FUNCTION void plot_lanes(Driver *driver, uint32_t lanes, double weight)
{
    const Lane &lane = driver->lane;
    const double hits = weight * driver->launch.aim->hits_per_weight;
    uint32_t code = lane.color_code + scale_code((float)hits, random_next(&driver->rounding));
    if (lane.hits && lanes >> lane.number & 1)
        for (uint32_t channel = 0; channel < 4; channel++)
            add_to(&driver->launch.bins[lane.bin].sums[channel],
                   scaled_amount(driver->program->hit_tables, code, channel));
}

STEP_FUNCTION void note_descent(Driver *, uint32_t, uint32_t, double)
{
}

#include "kernel/dive.h"

/* The block's next number from a counter. It waits for all of the block's threads. */
KERNEL_FUNCTION uint32_t take_bank(uint32_t *banks_taken, uint32_t &dives_taken)
{
    __shared__ uint32_t taken;
    __syncthreads();
    if (threadIdx.x == 0) {
        taken = atomicAdd(banks_taken, 1);
        dives_taken = 0;
    }
    __syncthreads();
    return taken;
}

KERNEL_FUNCTION uint32_t take_dive(uint32_t &dives_taken)
{
    return __shfl_sync(WHOLE_WARP, lane_index() == 0 ? atomicAdd(&dives_taken, 1) : 0, 0);
}

/* Which block takes a bank, or which warp a dive, changes no sum. */
template <class Dispatch> KERNEL_FUNCTION void work_banks(const AimLaunch &launch)
{
    __shared__ uint32_t dives_taken;
    const Program &program = launch.program;
    DiveRoom *rooms = reinterpret_cast<DiveRoom *>(launch.memory + blockIdx.x * launch.block_bytes);
    for (uint32_t taken;
         (taken = take_bank(launch.banks_taken, dives_taken)) < launch.bank_count;) {
        const BankWork work =
            bank_work(&launch.job, launch.first_bank + taken, program.moment_count);
        const Bank bank = bank_in(rooms + AIM_WARPS, bank_shape(&program, work.rows), work.seed);
        uint32_t escapes = 0;
        DivingThread<Dispatch> driver(launch, work.moment, escapes);
        driver.lane.counted = true;
        driver.lane.number = threadIdx.x;
        if (threadIdx.x < BANK_LANES)
            fill_bank(&driver, bank, moment_alias_table(&program, work.moment));
        __syncthreads();

        driver.lane.number = lane_index();
        for (uint32_t dive; (dive = take_dive(dives_taken)) < work.dives;) {
            driver.rounding = random_stream(~work.seed, dive);
            make_dive(&driver, launch.aim, &bank, rooms + warp_index(),
                      random_stream(work.seed, dive));
        }
    }
}

/* Double needs twice the registers. */
#define AIM_KERNEL(name)                                                               \
    extern "C" __global__ void __launch_bounds__(AIM_THREADS,                          \
                                                 REAL_IS_DOUBLE ? 1 : AIM_BLOCKS_EACH) \
        name(const __grid_constant__ AimLaunch launch)
