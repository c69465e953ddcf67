/* The chaos game: one body for every dispatch mode. A block is a team of walkers that lives through
 * all the launches of a render.
 *
 * A `Dispatch` is as in driver.cuh. */
#pragma once

#include "kernels/chunk.cuh"
#include "kernels/driver.cuh"
#include "kernels/exchange.cuh"
#ifndef WITHOUT_JWILDFIRE
#include "kernels/plot_solid.cuh"
#endif

/* Half a block has twice the registers for each thread, which double needs, and so does a kernel
 * that holds every variation. */
#define ITERATE_KERNEL(name, is_light)                                    \
    extern "C" __global__ void __launch_bounds__(                         \
        (is_light) && !REAL_IS_DOUBLE ? MAX_THREADS : MAX_THREADS / 2, 1) \
        name(const __grid_constant__ IterateLaunch launch)

template <class Dispatch> struct Team : Dispatch::Needs {
    static_assert(sizeof(ThreadState) <= SAVED_REALS * sizeof(real), "the host allots too little");

    using Dispatch::Needs::needs;
    const IterateLaunch &launch;
    const Program &program;
    Exchange exchange;
    Chunk chunk;

    ThreadState t;
    const real *constants;
    const AliasColumn *alias_table;
    uint32_t escapes = 0;
    Plot latest = {};

    /* These are the same in all threads. */
    TeamClock clock;
    uint32_t done = 0;   /* steps of this launch that were plotted */
    uint32_t rounds = 0; /* chunks that they have filled */
    uint32_t end, moment_end;

    __device__ explicit Team(const IterateLaunch &launch)
        : Dispatch::Needs(launch.program), launch(launch), program(launch.program), exchange(needs),
          chunk(launch.tiling, launch.log,
                plan_shared(launch.tiling, needs, blockDim.x, sizeof(real))),
          t(saved(threadIdx.x)), constants(moment_constants(&program, 0)),
          alias_table(program.alias_table), clock(launch.clocks[blockIdx.x])
    {
        t.id = threadIdx.x;
        if (launch.begins_job) {
            t.random = Exchange::team_random(~launch.job.seed, walker());
            clock.plotted = 0;
        }
        if (launch.fresh) {
            start_orbit();
            clock.age = (uint64_t)blockIdx.x * launch.stagger % launch.orbit_length;
            clock.unseen += clock.age;
        }
        end = (uint32_t)min(launch.job.steps - clock.plotted, (uint64_t)launch.most_plotted);
        moment_end = needs & NEEDS_MOTION ? 0 : end;
    }

    __device__ ThreadState &saved(uint32_t id) const
    {
        return static_cast<ThreadState *>(launch.saved)[blockIdx.x * blockDim.x + id];
    }

    __device__ uint32_t walker() const
    {
        return blockIdx.x * blockDim.x + t.id;
    }

    __device__ void start_point()
    {
        t.point = point_start(&program, &t.random);
        t.history = 0;
        t.cargo = {};
    }

    __device__ void start_orbit()
    {
        start_point();
        clock.age = 0;
        clock.unseen = program.warm_up;
    }

    __device__ void start_moment_run()
    {
        MomentRun in_moment =
            job_moment_run(&launch.job, program.moment_count, blockIdx.x, clock.plotted + done);
        constants = moment_constants(&program, in_moment.moment);
        alias_table = moment_alias_table(&program, in_moment.moment);
        moment_end = (uint32_t)min(in_moment.end_step - clock.plotted, (uint64_t)end);
        if (in_moment.moment != clock.moment) {
            clock.unseen = max(clock.unseen, program.warm_up);
            if (needs & NEEDS_LAYERS)
                start_point();
        }
        clock.moment = in_moment.moment;
    }

    __device__ Site site() const
    {
        return {program, constants, static_cast<real *>(launch.memory) + walker(), launch.camera};
    }

    /* Moves the walker on by xform `index`. If the step is `seen`, its record takes this slot. */
    __device__ __forceinline__ void step(uint32_t index, bool seen, bool counted, uint32_t slot)
    {
        ThreadDriver<Dispatch> driver(
            site(), escapes, {t.point, t.random, t.history, t.cargo, index, Opacity{}, counted});
        const Lane &lane = driver.lane;
        step_orbit(&driver);
        if (seen || needs & NEEDS_WARM_FINALS)
            step_sample(&driver);
        if (seen) {
#ifndef WITHOUT_JWILDFIRE
            if (needs & NEEDS_SOLID)
                plot_solid(launch, camera_extras_in(driver.constants, driver.extras_at), needs,
                           lane);
#endif
            if (!(needs & NEEDS_SOLID)) {
                latest = {lane.hits, lane.bin, lane.color_code};
                chunk.add(slot, latest);
            }
        }
        t = {lane.point, lane.history, lane.random, t.id, lane.cargo};
    }

    /* Takes up to 32 steps, for which the lanes of a warp draw side by side. If they are `seen`,
     * the first `plotters` walkers plot them, from step `first` of the chunk on. */
    __device__ __forceinline__ void run(uint32_t steps, bool seen, uint32_t plotters,
                                        uint32_t first)
    {
        uint32_t drawn = 0;
        if (!(needs & NEEDS_XAOS))
            drawn = Exchange::draw(launch, alias_table,
                                   seed_branch(launch.job.seed, clock.ticks + lane_index()));
        clock.ticks += steps;
        uint32_t slot = first * blockDim.x + threadIdx.x;
#pragma unroll 1
        for (uint32_t i = 0; i < steps; i++, slot += blockDim.x) {
            uint32_t index = needs & NEEDS_XAOS
                                 ? exchange.sort(t, program, alias_table)
                                 : exchange.shuffle(t, __shfl_sync(WHOLE_WARP, drawn, i));
            step(index, seen, t.id < plotters, slot);
        }
    }

    /* Nothing of this is in the loop of steps: a call or another loop there would keep ptxas from
     * holding the constants in registers, which costs several percent. */
    __device__ __forceinline__ void end_chunk(uint32_t steps)
    {
        if (!(needs & NEEDS_SOLID)) {
            if (launch.tiling.is_direct)
                add_directly(launch.bins, program.hit_tables, latest);
            else
                chunk.flush(steps, rounds * gridDim.x + blockIdx.x);
        }
        rounds++;
    }

    __device__ __forceinline__ void iterate()
    {
        const uint32_t chunk_steps = launch.tiling.chunk_steps;
        /* The job's very last step is a run of its own, since only some walkers plot it. */
        uint32_t whole_steps = end - (clock.plotted + end == launch.job.steps);
        uint32_t unseen_left = launch.most_unseen;
        for (bool stops = end == 0 && clock.unseen == 0; !stops;) {
            if (clock.age == launch.orbit_length)
                start_orbit();
            if (needs & NEEDS_MOTION && done == moment_end)
                start_moment_run();
            uint32_t slot = done - rounds * chunk_steps;
            uint32_t steps = min(min(chunk_steps - slot, launch.orbit_length - clock.age),
                                 min(moment_end, max(whole_steps, done + 1)) - done);
            uint32_t plotters =
                done < whole_steps ? blockDim.x : job_last_plotters(&launch.job, blockIdx.x);
            bool seen = clock.unseen == 0;
            steps = seen ? steps : min(min(clock.unseen, unseen_left), 32u);
            run(steps, seen, seen ? plotters : 0, slot);
            if (seen) {
                clock.age += steps;
                done += steps;
                slot += steps;
            } else {
                clock.unseen -= steps;
                unseen_left -= steps;
            }
            stops = clock.unseen > 0 ? unseen_left == 0 : done == end;
            if (slot == chunk_steps || (stops && slot > 0))
                end_chunk(slot);
        }
        leave();
    }

    __device__ void leave()
    {
        const Tiling &tiling = launch.tiling;
#pragma unroll 1
        for (; !tiling.is_direct && rounds * tiling.chunk_steps < launch.most_plotted; rounds++)
            chunk.skip(rounds * gridDim.x + blockIdx.x);
        clock.plotted += done;
        saved(t.id) = t;
        if (threadIdx.x == 0)
            launch.clocks[blockIdx.x] = clock;
        if (escapes)
            add_to(launch.escapes, escapes);
    }
};
