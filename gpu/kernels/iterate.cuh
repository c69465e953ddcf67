/* The chaos game: one body for every dispatch mode. A block is a team of walkers that lives through
 * all the launches of a render.
 *
 * A `Dispatch` has two static functions: `needs(program)`, which is a constant wherever the mode
 * knows the answer, and `vary<FINAL>(site, index, v, w)`, which takes `v` through an xform's uses.
 */
#pragma once

#include "kernels/chunk.cuh"
#include "kernels/exchange.cuh"

#define ITERATE_KERNEL(name)                                     \
    extern "C" __global__ void __launch_bounds__(                \
        REAL_IS_DOUBLE ? MAX_THREADS_IN_DOUBLE : MAX_THREADS, 1) \
        name(const __grid_constant__ IterateLaunch launch)

/* Where a walker finds an xform's numbers and its own memory cells. */
struct Site {
    const Program &program;
    const real *numbers;
    real *memory;
};

/* One use of a variation, around `variation(v, w)`. */
template <class Variation>
KERNEL_FUNCTION vec3 run_use(const Site &site, uint32_t flags, bool idle, uint32_t first_cell,
                             vec3 v, Walker &w, Variation variation)
{
    flags = idle ? use_idle_flags(flags) : flags;
    use_begin(&w, flags, v);
    w.memory = site.memory + (uint64_t)first_cell * w.stride;
    vec3 result = idle ? xyz(0, 0, 0) : variation(v, w);
    return use_end(&w, flags, v, result);
}

template <class Dispatch> struct Team {
    static_assert(sizeof(Traveller) <= SAVED_REALS * sizeof(real), "the host allots too little");

    const IterateLaunch &launch;
    const Program &program;
    const uint32_t needs;
    Exchange exchange;
    Chunk chunk;

    Traveller t;
    const real *numbers;
    const Choice *choices;
    uint32_t escapes = 0;

    /* These are the same in all threads. */
    TeamClock clock;
    uint32_t unseen = 0; /* steps to take before the next is plotted */
    uint32_t done = 0;   /* steps of this launch that were plotted */
    uint32_t stint_end;

    __device__ explicit Team(const IterateLaunch &launch)
        : launch(launch), program(launch.program), needs(Dispatch::needs(launch.program)),
          exchange(needs),
          chunk(launch.log, plan_shared(launch.log.tiling, needs, blockDim.x, sizeof(real))),
          t(saved(threadIdx.x)), numbers(moment_numbers(&program, 0)), choices(program.choices),
          clock(launch.clocks[blockIdx.x]), stint_end(needs & NEEDS_MOTION ? 0 : launch.steps)
    {
        t.id = threadIdx.x;
        if (launch.first_step == 0)
            t.random = Exchange::team_random(~launch.job.seed, walker());
        if (launch.fresh) {
            start_orbit();
            clock.age = (uint64_t)blockIdx.x * launch.stagger % launch.orbit_length;
            unseen += clock.age;
        }
    }

    __device__ Traveller &saved(uint32_t id) const
    {
        return static_cast<Traveller *>(launch.saved)[blockIdx.x * blockDim.x + id];
    }

    __device__ uint32_t walker() const
    {
        return blockIdx.x * blockDim.x + t.id;
    }

    __device__ void start_orbit()
    {
        t.point = point_start(&program, &t.random);
        t.history = 0;
        clock.age = 0;
        unseen = program.warm_up;
    }

    __device__ void start_stint()
    {
        Stint stint = job_stint(&launch.job, &program, blockIdx.x, launch.first_step + done);
        numbers = moment_numbers(&program, stint.moment);
        choices = program.choices + program.moments[stint.moment].choices;
        stint_end = (uint32_t)min(stint.end_step - launch.first_step, (uint64_t)launch.steps);
        if (stint.moment != clock.moment)
            unseen = max(unseen, program.warm_up);
        clock.moment = stint.moment;
    }

    template <bool FINAL>
    __device__ __forceinline__ Point transform(const CuFlameXform &xform, uint32_t index,
                                               Point point)
    {
        point = xform_enter(&xform, point);
        Walker w = {t.random, point.color};
        w.stride = gridDim.x * blockDim.x;
        Site site = {program, numbers, static_cast<real *>(launch.memory) + walker()};
        point.v = xform_leave(&xform, Dispatch::template vary<FINAL>(site, index, point.v, w));
        t.random = w.random;
        if (needs & NEEDS_DIRECT_COLOR)
            point.color = xform_blend_color(&xform, point.color, w.color);
        if (!(needs & NEEDS_Z))
            point.v.z = 0;
        return point;
    }

    /* `level` is negative for a point that is not seen. */
    __device__ __forceinline__ void plot(uint32_t slot, int32_t level)
    {
        Point point = t.point;
        if (needs & NEEDS_FINAL) {
            const CuFlameXform final = *xform_in(numbers, program.xform_count);
            Point after = transform<true>(final, program.xform_count, point);
            point = final_settle(&program, final.visibility, point, after, &t.random);
        }
        const Camera *camera = camera_in(numbers);
        if (needs & NEEDS_3D_CAMERA)
            point.v = camera_project(camera, needs, point.v, &t.random);
        uint32_t bin = camera_bin(camera, program.grid, point.v);
        uint32_t tint = camera_shade(camera, point.color) | (uint32_t)level << SHADE_BITS;
        bin = level < 0 ? NOWHERE : bin;
        if (launch.log.tiling.tiles)
            chunk.add(slot, bin, tint);
        else
            add_directly(launch.log.bins, program.tints, bin, tint);
    }

    /* Takes up to 32 steps, for which the lanes of a warp draw side by side. The first `plotters`
     * walkers plot them, from step `slot` of the chunk on. */
    __device__ __forceinline__ void run(uint32_t steps, uint32_t plotters, uint32_t slot)
    {
        uint32_t drawn = 0;
        if (!(needs & NEEDS_XAOS))
            drawn = Exchange::draw(program, choices,
                                   seed_branch(launch.job.seed, clock.ticks + lane_index()));
        clock.ticks += steps;
        for (uint32_t step = 0; step < steps; step++) {
            uint32_t index = needs & NEEDS_XAOS
                                 ? exchange.sort(t, program, choices)
                                 : exchange.shuffle(t, __shfl_sync(WHOLE_WARP, drawn, step));
            const CuFlameXform xform = *xform_in(numbers, index);
            t.point = transform<false>(xform, index, t.point);
            bool counts = point_settle(&program, index, &t.point.v, &t.history, &t.random);
            if (slot == NO_SLOT)
                continue;
            bool plots = t.id < plotters;
            escapes += plots && !counts;
            plot(slot + step, plots && counts ? (int32_t)xform.visibility : -1);
        }
    }

    static constexpr uint32_t NO_SLOT = 0xffffffffu;

    __device__ __forceinline__ void iterate()
    {
        const uint32_t chunk_steps = launch.log.tiling.chunk_steps;
        /* The job's very last step is a run of its own, since only some walkers plot it. */
        bool ends_job = launch.first_step + launch.steps == launch.job.steps;
        uint32_t whole_steps = launch.steps - ends_job;
        while (done < launch.steps) {
            if (clock.age == launch.orbit_length)
                start_orbit();
            if (needs & NEEDS_MOTION && done == stint_end)
                start_stint();
            uint32_t slot = done % chunk_steps;
            uint32_t steps = min(min(chunk_steps - slot, launch.orbit_length - clock.age),
                                 min(stint_end, max(whole_steps, done + 1)) - done);
            uint32_t plotters =
                done < whole_steps ? blockDim.x : job_last_plotters(&launch.job, blockIdx.x);
            bool seen = unseen == 0;
            steps = seen ? steps : min(unseen, 32u);
            run(steps, plotters, seen ? slot : NO_SLOT);
            if (!seen) {
                unseen -= steps;
                continue;
            }
            clock.age += steps;
            done += steps;
            if (launch.log.tiling.tiles && (slot + steps == chunk_steps || done == launch.steps))
                chunk.flush(slot + steps, (done - 1) / chunk_steps * gridDim.x + blockIdx.x);
        }
        saved(t.id) = t;
        if (threadIdx.x == 0)
            launch.clocks[blockIdx.x] = clock;
        if (escapes)
            add_to(launch.escapes, escapes);
    }
};
