/* Starts a render on the GPU and launches its passes: iterate into a log, which logs.c takes from
 * there. */
#include "cuda_device.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/integers.h"
#include "dispatch.h"

#include <string.h>

/* From the steps of one call of `work` to the next, at most. */
enum { PACE_GROWTH = 128 };

/* How long a call of `work` should take, for the sake of progress, cancelling and the display. A
 * desktop's watchdog ends a launch after about two seconds. */
static const double WORK_SECONDS = 0.05;

/* Places all that lasts through the render, from `address` on, and returns its size. */
static uint64_t place_walkers(CudaDevice *cuda, const Compiled *compiled, uint64_t address)
{
    const Layout *layout = &cuda->layout;
    IterateLaunch *launch = &cuda->launch;
    uint64_t one_real_each = (uint64_t)layout->teams * layout->team_size *
                             (compiled->is_double ? sizeof(double) : sizeof(float));
    uint64_t next = address;
    launch->program = compiled_moved_to(compiled, address_of(carve(&next, compiled->size)));
    launch->saved = carve(&next, SAVED_REALS * one_real_each);
    launch->memory = carve(&next, compiled->program.memory_cells * one_real_each);
    launch->clocks = carve(&next, layout->teams * sizeof(TeamClock));
    launch->escapes = carve(&next, sizeof(uint64_t));
    Summing *summing = &cuda->summing;
    summing->hit_tables = launch->program.hit_tables;
    summing->hit_kind = hit_kind_of(compiled);
    summing->tallies = carve(&next, tile_count(&layout->tiling) * sizeof(uint32_t));
    summing->tasks = carve(&next, logs_task_count(&cuda->gpu.traits, layout) * sizeof(SumTask));
    return next - address;
}

static bool reserve_logs(CudaDevice *cuda, uint64_t samples, cuflame_error *error)
{
    const Layout *layout = &cuda->layout;
    return cuda_reserve_workspace(cuda, logs_size(layout, 1), logs_size(layout, samples), error);
}

static bool reserve_histogram(CudaDevice *cuda, size_t size, cuflame_error *error)
{
    uint64_t limit = cuda->device.memory_limit;
    if (limit && most(size, cuda->histogram.size) + cuda->workspace.size > limit) {
        gpu_free(&cuda->gpu, &cuda->histogram);
        gpu_free(&cuda->gpu, &cuda->workspace);
    }
    if (gpu_reserve(&cuda->gpu, &cuda->histogram, size, NULL))
        return true;
    gpu_free(&cuda->gpu, &cuda->workspace);
    return gpu_reserve(&cuda->gpu, &cuda->histogram, size, error);
}

static bool lay_out(CudaDevice *cuda, const Workload *workload, cuflame_error *error)
{
    GpuTraits card = cuda->gpu.traits;
    if (workload->shared_memory > card.shared_bytes)
        return fail(error, CUFLAME_BAD_INPUT, "%s has only %u KiB of shared memory for a block",
                    cuda->device.info.name, card.shared_bytes >> 10);
    if (workload->shared_memory > 0)
        card.shared_bytes = (uint32_t)workload->shared_memory;
    int max_threads;
    if (!GPU_CALL(&cuda->gpu, error, cuFuncGetAttribute, &max_threads,
                  CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, cuda->iterate_kernel))
        return false;
    cuda->layout = layout_for(&card, (uint32_t)max_threads, workload->compiled, workload->samples);
    return true;
}

/* Of the plain sampler's launch it keeps only the program and the bins, for developing. */
static bool start_aimed(CudaDevice *cuda, const Workload *workload, cuflame_error *error)
{
    Gpu *gpu = &cuda->gpu;
    const Compiled *compiled = workload->compiled;
    size_t histogram_size = compiled_bin_count(compiled) * sizeof(Bin);
    uint64_t size = 0;
    CUdeviceptr block = address_of(carve(&size, compiled->size));
    CUdeviceptr aim = address_of(carve(&size, sizeof(Aim)));
    CUdeviceptr counter = address_of(carve(&size, sizeof(uint32_t)));
    if (!reserve_histogram(cuda, histogram_size, error) ||
        !gpu_reserve(gpu, &cuda->walkers, size, error))
        return false;
    const CUdeviceptr base = cuda->walkers.address;
    cuda->pace = 1;
    cuda->launch = (IterateLaunch){.program = compiled_moved_to(compiled, base + block),
                                   .bins = pointer_at(cuda->histogram.address)};
    cuda->aimed = (Aimed){workload->aim, pointer_at(base + aim), pointer_at(base + counter),
                          .is_double = compiled->is_double};
    return gpu_upload(gpu, base + block, compiled->block, compiled->size, error) &&
           gpu_upload(gpu, base + aim, workload->aim, sizeof(Aim), error) &&
           gpu_clear(gpu, cuda->histogram.address, histogram_size, error);
}

bool cuda_start(Device *device, const Workload *workload, cuflame_dispatch *dispatch,
                cuflame_error *error)
{
    CudaDevice *cuda = (CudaDevice *)device;
    Gpu *gpu = &cuda->gpu;
    const Compiled *compiled = workload->compiled;
    if (!dispatch_kernel(&cuda->jit, gpu, workload, &cuda->iterate_kernel, dispatch, error))
        return false;
    if (workload->aim)
        return start_aimed(cuda, workload, error);
    cuda->aimed = (Aimed){0};
    CUfunction sum_kernel; /* looked up now, so that its loading is not part of the first pass */
    if (!lay_out(cuda, workload, error) ||
        !gpu_kernel(gpu, "accumulate", "sum_opaque_tiles", &sum_kernel, error))
        return false;
    cuda->pace = 1; /* a step takes a microsecond, or a tenth of a second */
    cuda->settling = true;
    memset(cuda->ticks, 0, sizeof cuda->ticks);
    cuda->launch = (IterateLaunch){.tiling = cuda->layout.tiling,
                                   .orbit_length = cuda->layout.orbit_length,
                                   .fresh = true,
                                   .stagger = cuda->layout.stagger,
                                   .stratum_step = UINT32_MAX / cuda->layout.teams,
                                   .shadows = compiled->shadows};
    memcpy(cuda->launch.camera, compiled->program.constants, sizeof cuda->launch.camera);
    size_t histogram_size = compiled_bin_count(compiled) * sizeof(Bin);
    size_t walkers_size = place_walkers(cuda, compiled, 0);
    if (!reserve_histogram(cuda, histogram_size, error) ||
        !gpu_reserve(gpu, &cuda->walkers, walkers_size, error) ||
        !reserve_logs(cuda, workload->samples, error))
        return false;
    place_walkers(cuda, compiled, cuda->walkers.address);
    cuda->launch.bins = cuda->summing.bins = pointer_at(cuda->histogram.address);
    return gpu_clear(gpu, cuda->walkers.address, walkers_size, error) &&
           gpu_upload(gpu, cuda->walkers.address, compiled->block, compiled->size, error) &&
           gpu_clear(gpu, cuda->histogram.address, histogram_size, error);
}

void cuda_plan(Device *device, uint64_t seed, uint64_t samples)
{
    CudaDevice *cuda = (CudaDevice *)device;
    if (cuda->aimed.aim) {
        cuda_plan_aimed(cuda, seed, samples);
        return;
    }
    cuda->launch.job = job_make(seed, samples, cuda->layout.teams, cuda->layout.team_size);
    cuda->launch.begins_job = true;
    cuda->progress = (Progress){.steps_left = cuda->launch.job.steps};
}

static bool launch_teams(CudaDevice *cuda, uint64_t plotted, uint64_t unseen, cuflame_error *error)
{
    const Layout *layout = &cuda->layout;
    IterateLaunch *launch = &cuda->launch;
    launch->most_plotted = (uint32_t)plotted;
    launch->most_unseen = (uint32_t)least(unseen, UINT32_MAX);
    LaunchShape shape = {layout->teams, layout->team_size, layout->iterate_shared_bytes};
    if (!gpu_launch(&cuda->gpu, cuda->iterate_kernel, shape, (void *[]){launch}, error))
        return false;
    launch->fresh = launch->begins_job = false;
    return true;
}

/* The teams settle together first. A team that plotted meanwhile would add passes to sum. */
static bool run_passes(CudaDevice *cuda, cuflame_error *error)
{
    if (cuda->settling)
        return launch_teams(cuda, 0, cuda->pace, error);
    Logs logs = logs_in(cuda->workspace, &cuda->gpu, &cuda->layout, cuda->summing);
    cuda->launch.log = logs.by_zone;
    uint64_t left = least(cuda->pace, cuda->progress.steps_left);
    uint64_t unseen = divide_up(cuda->pace, divide_up(left, logs.launch_steps));
    while (left > 0) {
        uint32_t steps = (uint32_t)least(left, logs.launch_steps);
        left -= steps;
        if (!launch_teams(cuda, steps, unseen, error) || !logs_take(&logs, steps, left == 0, error))
            return false;
    }
    return true;
}

/* Brings the host's view up to date, and returns the most steps that a team has taken since. */
static uint64_t read_clocks(CudaDevice *cuda, const TeamClock *clocks)
{
    const Job *job = &cuda->launch.job;
    Progress progress = {0};
    uint64_t steps = 0, unseen = 0;
    for (uint32_t team = 0; team < job->teams; team++) {
        progress.samples += job_team_samples(job, team, clocks[team].plotted);
        progress.steps_left = most(progress.steps_left, job->steps - clocks[team].plotted);
        steps = most(steps, clocks[team].ticks - cuda->ticks[team]);
        unseen += clocks[team].unseen;
        cuda->ticks[team] = clocks[team].ticks;
    }
    cuda->progress = progress;
    cuda->settling &= unseen > 0;
    return steps;
}

bool cuda_work(Device *device, SampleCounts *counts, cuflame_error *error)
{
    CudaDevice *cuda = (CudaDevice *)device;
    if (cuda->aimed.aim)
        return cuda_work_aimed(cuda, counts, error);
    Gpu *gpu = &cuda->gpu;
    const IterateLaunch *launch = &cuda->launch;
    TeamClock clocks[MAX_TEAMS];
    uint64_t escapes, samples_before = cuda->progress.samples;
    if (!gpu_enter(gpu, error) || !reserve_logs(cuda, 1, error))
        return false;
    double start = clock_seconds();
    if (!run_passes(cuda, error) ||
        !gpu_download(gpu, clocks, address_of(launch->clocks), launch->job.teams * sizeof *clocks,
                      error) ||
        !gpu_download(gpu, &escapes, address_of(launch->escapes), sizeof escapes, error) ||
        !gpu_clear(gpu, address_of(launch->escapes), sizeof escapes, error))
        return false;
    /* Where the launches are cut does not change a pixel, so it may follow the clock. */
    uint64_t steps = read_clocks(cuda, clocks);
    double in_time = (double)steps * WORK_SECONDS / (clock_seconds() - start + 1e-6);
    cuda->pace = most(least((uint64_t)in_time, PACE_GROWTH * steps), 1);
    counts->samples += cuda->progress.samples - samples_before;
    counts->escapes += escapes;
    return true;
}
