/* Starts a render on the GPU and launches its passes: iterate into the log, then sum the log. */
#include "cuda_device.h"

#include "base/clock.h"
#include "base/integers.h"

#include <string.h>

enum {
    SPLITS_PER_MULTIPROCESSOR = 6, /* see SumLaunch */
    ROUNDS_WITHOUT_LOG = 64,       /* in a pass that adds its hits directly */
    PACE_GROWTH = 128,             /* from the steps of one call of `work` to the next, at most */
};

/* How long a call of `work` should take, for the sake of progress, cancelling and the display. A
 * desktop's watchdog ends a launch after about two seconds. */
static const double WORK_SECONDS = 0.05;

static bool is_common(const Compiled *compiled)
{
    const Program *program = &compiled->program;
    if (compiled->is_double || (program->needs & ~(uint32_t)COMMON_NEEDS))
        return false;
    for (uint32_t i = 0; i < program_call_count(program); i++)
        if (!(variation_at((int)program->calls[i].variation)->traits & TRAIT_COMMON))
            return false;
    return true;
}

static const char *module_for(const Compiled *compiled, cuflame_dispatch dispatch)
{
    if (compiled->is_double)
        return "iterate_double";
    if (dispatch == CUFLAME_DISPATCH_POINTER)
        return "iterate_pointer";
    return is_common(compiled) ? "iterate_common" : "iterate_single";
}

static bool choose_kernel(CudaDevice *cuda, const Compiled *compiled, bool long_run,
                          cuflame_dispatch *dispatch, cuflame_error *error)
{
    bool automatic = *dispatch == CUFLAME_DISPATCH_AUTO;
    if (*dispatch == CUFLAME_DISPATCH_JIT || (automatic && long_run && jit_is_quick(compiled))) {
        *dispatch = CUFLAME_DISPATCH_JIT;
        if (jit_kernel(&cuda->jit, &cuda->gpu, compiled, &cuda->iterate_kernel, error))
            return true;
        if (!automatic)
            return false;
    }
    if (automatic)
        *dispatch = CUFLAME_DISPATCH_SWITCH;
    return gpu_enter(&cuda->gpu, error) &&
           gpu_kernel(&cuda->gpu, module_for(compiled, *dispatch), "iterate_table",
                      &cuda->iterate_kernel, error);
}

static uint32_t split_count(const CudaDevice *cuda)
{
    return SPLITS_PER_MULTIPROCESSOR * cuda->gpu.traits.multiprocessors;
}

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
    launch->log.estimates = carve(&next, layout->tiling.tiles * sizeof(uint32_t));
    cuda->tasks = carve(&next, (layout->tiling.tiles + split_count(cuda)) * sizeof(SumTask));
    return next - address;
}

static uint64_t chunk_bytes(const Tiling *tiling)
{
    return tiling->chunk_size * sizeof(uint32_t) + (tiling->tiles + 1) * sizeof(uint16_t);
}

/* Every pass adds whole tiles to the histogram, so a larger one wants longer passes. */
static bool reserve_log(CudaDevice *cuda, uint64_t samples, cuflame_error *error)
{
    const Layout *layout = &cuda->layout;
    const Tiling *tiling = &layout->tiling;
    if (tiling->tiles == 0)
        return true;
    uint64_t bins = (uint64_t)tiling->tiles * tiling->tile_bins;
    uint64_t records = least(samples, most(128 * bins, 1 << 27));
    uint64_t round_bytes = layout->teams * chunk_bytes(tiling);
    uint64_t rounds = divide_up(records, (uint64_t)layout->teams * tiling->chunk_size);
    return cuda_reserve_workspace(cuda, round_bytes, rounds * round_bytes, error);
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

bool cuda_start(Device *device, const Compiled *compiled, uint64_t samples, bool long_run,
                cuflame_dispatch *dispatch, cuflame_error *error)
{
    CudaDevice *cuda = (CudaDevice *)device;
    Gpu *gpu = &cuda->gpu;
    int max_threads;
    CUfunction sum_kernel; /* looked up now, so that its loading is not part of the first pass */
    if (!choose_kernel(cuda, compiled, long_run, dispatch, error) ||
        !GPU_CALL(gpu, error, cuFuncGetAttribute, &max_threads,
                  CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, cuda->iterate_kernel) ||
        !gpu_kernel(gpu, "accumulate", "sum_tiles", &sum_kernel, error))
        return false;
    cuda->layout = layout_for(&gpu->traits, (uint32_t)max_threads, compiled, samples);
    cuda->pace = 1; /* a step takes a microsecond, or a tenth of a second */
    cuda->settling = true;
    memset(cuda->ticks, 0, sizeof cuda->ticks);
    cuda->launch = (IterateLaunch){.log.tiling = cuda->layout.tiling,
                                   .orbit_length = cuda->layout.orbit_length,
                                   .fresh = true,
                                   .stagger = cuda->layout.stagger};
    BinGrid grid = compiled->program.grid;
    size_t histogram_size = (size_t)grid.width * grid.height * sizeof(Bin);
    size_t walkers_size = place_walkers(cuda, compiled, 0);
    if (!reserve_histogram(cuda, histogram_size, error) ||
        !gpu_reserve(gpu, &cuda->walkers, walkers_size, error) ||
        !reserve_log(cuda, samples, error))
        return false;
    place_walkers(cuda, compiled, cuda->walkers.address);
    cuda->launch.log.bins = pointer_at(cuda->histogram.address);
    return gpu_clear(gpu, cuda->walkers.address, walkers_size, error) &&
           gpu_upload(gpu, cuda->walkers.address, compiled->block, compiled->size, error) &&
           gpu_clear(gpu, cuda->histogram.address, histogram_size, error);
}

void cuda_plan(Device *device, uint64_t seed, uint64_t samples)
{
    CudaDevice *cuda = (CudaDevice *)device;
    cuda->launch.job = job_make(seed, samples, cuda->layout.teams, cuda->layout.team_size);
    cuda->launch.begins_job = true;
    cuda->progress = (Progress){.steps_left = cuda->launch.job.steps};
}

static bool sum_log(CudaDevice *cuda, uint32_t chunks, cuflame_error *error)
{
    const Layout *layout = &cuda->layout;
    SumLaunch sum = {.log = cuda->launch.log,
                     .hit_tables = cuda->launch.program.hit_tables,
                     .tasks = cuda->tasks,
                     .teams = layout->teams,
                     .chunks = chunks,
                     .splits = split_count(cuda)};
    LaunchShape planning = {1, MAX_THREADS, 0};
    LaunchShape summing = {layout->tiling.tiles + sum.splits, MAX_THREADS,
                           layout->sum_shared_bytes};
    return gpu_run(&cuda->gpu, "accumulate", "plan_sums", planning, (void *[]){&sum}, error) &&
           gpu_run(&cuda->gpu, "accumulate", "sum_tiles", summing, (void *[]){&sum}, error);
}

/* A round is one chunk from each team. */
static uint64_t rounds_in_pass(const CudaDevice *cuda)
{
    const Layout *layout = &cuda->layout;
    if (layout->tiling.tiles == 0)
        return ROUNDS_WITHOUT_LOG;
    return least(cuda->workspace.size, MAX_WORKSPACE) /
           (layout->teams * chunk_bytes(&layout->tiling));
}

static bool run_pass(CudaDevice *cuda, uint64_t plotted, uint64_t unseen, cuflame_error *error)
{
    const Layout *layout = &cuda->layout;
    const Tiling *tiling = &layout->tiling;
    IterateLaunch *launch = &cuda->launch;
    launch->most_plotted = (uint32_t)plotted;
    launch->most_unseen = (uint32_t)least(unseen, UINT32_MAX);
    uint32_t chunks = (uint32_t)divide_up(plotted, tiling->chunk_steps) * layout->teams;
    CUdeviceptr records = cuda->workspace.address;
    launch->log.records = pointer_at(records);
    launch->log.starts =
        pointer_at(records + (uint64_t)chunks * tiling->chunk_size * sizeof(uint32_t));

    LaunchShape shape = {layout->teams, layout->team_size, layout->iterate_shared_bytes};
    if (!gpu_launch(&cuda->gpu, cuda->iterate_kernel, shape, (void *[]){launch}, error) ||
        (tiling->tiles && chunks && !sum_log(cuda, chunks, error)))
        return false;
    launch->fresh = launch->begins_job = false;
    return true;
}

/* The teams settle together first. A team that plotted meanwhile would add passes to sum. */
static bool run_passes(CudaDevice *cuda, cuflame_error *error)
{
    if (cuda->settling)
        return run_pass(cuda, 0, cuda->pace, error);
    uint64_t steps = least(cuda->pace, cuda->progress.steps_left);
    uint64_t in_pass = rounds_in_pass(cuda) * cuda->layout.tiling.chunk_steps;
    uint64_t unseen = divide_up(cuda->pace, divide_up(steps, in_pass));
    for (uint64_t first = 0; first < steps; first += in_pass)
        if (!run_pass(cuda, least(in_pass, steps - first), unseen, error))
            return false;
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
    Gpu *gpu = &cuda->gpu;
    const IterateLaunch *launch = &cuda->launch;
    TeamClock clocks[MAX_TEAMS];
    uint64_t escapes, samples_before = cuda->progress.samples;
    if (!gpu_enter(gpu, error) || !reserve_log(cuda, 1, error))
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
