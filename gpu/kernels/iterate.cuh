/* The chaos game: one body for every dispatch mode. A block is a team of walkers that lives through
 * all the launches of a render.
 *
 * A `Dispatch` has
 *   needs(program)      a constant wherever the mode knows the answer
 *   camera(site)        from wherever it is quickest to read
 *   step(site, is_final, index, point, w)    an xform, by way of run_xform and run_use
 *   ROUNDS_UNROLLED     2 to have separate code for the final xform, 1 to keep the kernel small */
#pragma once

#include "kernels/chunk.cuh"
#include "kernels/exchange.cuh"

/* Half a block has twice the registers for each thread, which double needs, and so does a kernel
 * that holds every variation. */
#define ITERATE_KERNEL(name, is_light)                                    \
    extern "C" __global__ void __launch_bounds__(                         \
        (is_light) && !REAL_IS_DOUBLE ? MAX_THREADS : MAX_THREADS / 2, 1) \
        name(const __grid_constant__ IterateLaunch launch)

/* A large lambda would otherwise become a call, and the walker would leave the registers. */
#define INLINED __attribute__((always_inline))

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

struct Stepped {
    Point point;
    real visibility; /* the xform's */
};

/* One xform, around `vary(v)`. */
template <class Vary>
KERNEL_FUNCTION Stepped run_xform(const CuFlameXform xform, uint32_t needs, Point point, Walker &w,
                                  Vary vary)
{
    point = xform_enter(&xform, point);
    w.color = point.color;
    point.v = xform_leave(&xform, vary(point.v));
    if (needs & NEEDS_DIRECT_COLOR)
        point.color = xform_blend_color(&xform, point.color, w.color);
    if (!(needs & NEEDS_Z))
        point.v.z = 0;
    return {point, xform.visibility};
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
    uint32_t done = 0; /* steps of this launch that were plotted */
    uint32_t end, stint_end;

    __device__ explicit Team(const IterateLaunch &launch)
        : launch(launch), program(launch.program), needs(Dispatch::needs(launch.program)),
          exchange(needs),
          chunk(launch.log, plan_shared(launch.log.tiling, needs, blockDim.x, sizeof(real))),
          t(saved(threadIdx.x)), numbers(moment_numbers(&program, 0)), choices(program.choices),
          clock(launch.clocks[blockIdx.x])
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
        stint_end = needs & NEEDS_MOTION ? 0 : end;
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
        clock.unseen = program.warm_up;
    }

    __device__ void start_stint()
    {
        Stint stint =
            job_stint(&launch.job, program.moment_count, blockIdx.x, clock.plotted + done);
        numbers = moment_numbers(&program, stint.moment);
        choices = moment_choices(&program, stint.moment);
        stint_end = (uint32_t)min(stint.end_step - clock.plotted, (uint64_t)end);
        if (stint.moment != clock.moment)
            clock.unseen = max(clock.unseen, program.warm_up);
        clock.moment = stint.moment;
    }

    __device__ Site site() const
    {
        return {program, numbers, static_cast<real *>(launch.memory) + walker()};
    }

    /* Moves the walker on by xform `index`. If the step is `seen`, returns what to plot; that is
     * invisible if the step does not count. */
    __device__ __forceinline__ Stepped advance(uint32_t index, bool seen, bool counted)
    {
        Stepped result;
#pragma unroll Dispatch::ROUNDS_UNROLLED
        for (int round = 0; round < 2; round++) {
            bool is_final = round == 1;
            Walker w = {t.random};
            w.stride = gridDim.x * blockDim.x;
            Stepped next = Dispatch::step(site(), is_final, is_final ? program.xform_count : index,
                                          t.point, w);
            t.random = w.random;
            if (is_final) {
                result.point =
                    final_settle(&program, next.visibility, t.point, next.point, &t.random);
                break;
            }
            if (!has_escaped(next.point.v)) {
                t.history = index + 1;
            } else if (!point_recover(&program, index, &next.point.v, &t.history, &t.random)) {
                next.visibility = -1;
                escapes += counted;
            }
            t.point = next.point;
            result = next;
            if (!(needs & NEEDS_FINAL) || !seen)
                break;
        }
        return result;
    }

    __device__ __forceinline__ void plot(uint32_t slot, Stepped seen, bool counted)
    {
        const Camera *camera = Dispatch::camera(site());
        if (needs & NEEDS_3D_CAMERA)
            seen.point.v = camera_project(camera, needs, seen.point.v, &t.random);
        if (needs & NEEDS_FAINT)
            seen.visibility = draw_faint_level(seen.visibility, &t.random);
        uint32_t bin, tint = camera_tint(camera, seen.point.color, seen.visibility, &t.random);
        bool hits =
            camera_bin(camera, program.grid, seen.point.v, &bin) & counted & (seen.visibility >= 0);
        if (launch.log.tiling.tiles)
            chunk.add(slot, hits, bin, tint);
        else
            add_directly(launch.log.bins, program.tints, hits, bin, tint);
    }

    /* Takes up to 32 steps, for which the lanes of a warp draw side by side. If they are `seen`,
     * the first `plotters` walkers plot them, from step `first` of the chunk on. */
    __device__ __forceinline__ void run(uint32_t steps, bool seen, uint32_t plotters,
                                        uint32_t first)
    {
        uint32_t drawn = 0;
        if (!(needs & NEEDS_XAOS))
            drawn = Exchange::draw(program, choices,
                                   seed_branch(launch.job.seed, clock.ticks + lane_index()));
        clock.ticks += steps;
        uint32_t slot = first * blockDim.x + threadIdx.x;
#pragma unroll 1
        for (uint32_t step = 0; step < steps; step++, slot += blockDim.x) {
            uint32_t index = needs & NEEDS_XAOS
                                 ? exchange.sort(t, program, choices)
                                 : exchange.shuffle(t, __shfl_sync(WHOLE_WARP, drawn, step));
            bool counted = t.id < plotters;
            Stepped stepped = advance(index, seen, counted);
            if (seen)
                plot(slot, stepped, counted);
        }
    }

    __device__ uint32_t chunk_number(uint32_t step) const
    {
        return step / launch.log.tiling.chunk_steps * gridDim.x + blockIdx.x;
    }

    __device__ __forceinline__ void iterate()
    {
        const uint32_t chunk_steps = launch.log.tiling.chunk_steps;
        /* The job's very last step is a run of its own, since only some walkers plot it. */
        uint32_t whole_steps = end - (clock.plotted + end == launch.job.steps);
        uint32_t unseen_left = launch.most_unseen;
        for (bool stops = end == 0 && clock.unseen == 0; !stops;) {
            if (clock.age == launch.orbit_length)
                start_orbit();
            if (needs & NEEDS_MOTION && done == stint_end)
                start_stint();
            uint32_t slot = done % chunk_steps;
            uint32_t steps = min(min(chunk_steps - slot, launch.orbit_length - clock.age),
                                 min(stint_end, max(whole_steps, done + 1)) - done);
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
            if (launch.log.tiling.tiles && (slot == chunk_steps || (stops && slot > 0)))
                chunk.flush(slot, chunk_number(done - 1));
        }
        leave();
    }

    __device__ void leave()
    {
        const Tiling &tiling = launch.log.tiling;
        for (uint32_t step =
                 (done + tiling.chunk_steps - 1) / tiling.chunk_steps * tiling.chunk_steps;
             tiling.tiles && step < launch.most_plotted; step += tiling.chunk_steps)
            chunk.skip(chunk_number(step));
        clock.plotted += done;
        saved(t.id) = t;
        if (threadIdx.x == 0)
            launch.clocks[blockIdx.x] = clock;
        if (escapes)
            add_to(launch.escapes, escapes);
    }
};
