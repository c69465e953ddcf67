/* The CPU device: threads and memory around the loops of loops.h. */
#include "cpu/cpu_device.h"

#include "base/error.h"
#include "base/hardware.h"
#include "base/integers.h"
#include "base/parallel.h"
#include "device/aimed_job.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    TEAMS_WANTED = 64,     /* enough to keep the threads of most machines busy */
    TEAMS_PER_THREAD = 4,  /* the most that one call of `work` begins */
    BANKS_PER_THREAD = 16, /* likewise */
    LANES_PER_XFORM = 32,  /* below this, a team's vectors would run half empty */
    MIN_LANES = 32,
    BLOCK_COLUMNS = 384, /* the bins that are developed together */
    BLOCK_ROWS = 128,
    SUMMARY_PARTS = 64,
    BYTES_PER_THREAD = 3 << 20, /* its queues, its team, and a block to develop */
    HITS_PER_BIN = 4,           /* in a backlog, as far as MAX_BACKLOG allows */
};

/* How long a call of `work` may take, and how often it looks at the clock. */
static const double WORK_SECONDS = 0.25, CLOCK_CHECK_SECONDS = 0.001;

/* A bank takes some tens of milliseconds. */
static const BankWishes BANK_WISHES = {.rows = CPU_BANK_ROWS, .banks = 16};

static void release_render(CpuDevice *cpu)
{
    for (int i = 0; i < cpu->threads; i++) {
        if (cpu->workers[i])
            free(cpu->workers[i]->scratch);
        free(cpu->workers[i]);
        cpu->workers[i] = NULL;
    }
    if (cpu->histogram.bins)
        munmap(cpu->histogram.bins, cpu->histogram_bytes);
    cpu->histogram.bins = NULL;
    cpu->histogram_bytes = 0;
}

static void cpu_close(Device *device)
{
    CpuDevice *cpu = (CpuDevice *)device;
    release_render(cpu);
    for (int i = 0; i < MANY_STRIPES; i++) {
        pthread_mutex_destroy(&cpu->histogram.stripes[i].backlog_lock);
        pthread_mutex_destroy(&cpu->histogram.stripes[i].bins_lock);
    }
    free(cpu->workers);
    free(cpu);
}

static size_t backlog_capacity(uint64_t bins)
{
    return least(most(HITS_PER_BIN * bins / MANY_STRIPES, 8 * (uint64_t)QUEUE_LENGTH), MAX_BACKLOG);
}

/* The bins, and after them a backlog for each stripe and for each thread. */
static uint64_t mapping_size(const CpuDevice *cpu, uint64_t bins)
{
    uint64_t backlogs = cpu->histogram.stripe_count + (uint64_t)cpu->threads;
    return bins * sizeof(Bin) + backlogs * (backlog_capacity(bins) + FETCH_AHEAD) * sizeof(Hit);
}

static Hit *backlog_at(const CpuDevice *cpu, size_t index)
{
    Hit *first = (Hit *)(cpu->histogram.bins + cpu->bin_count);
    return first + index * (cpu->histogram.capacity + FETCH_AHEAD);
}

static bool cpu_start(Device *device, const Workload *workload, cuflame_dispatch *dispatch,
                      cuflame_error *error)
{
    const Compiled *compiled = workload->compiled;
    CpuDevice *cpu = (CpuDevice *)device;
    release_render(cpu);
    cpu->program = &compiled->program;
    cpu->aim = workload->aim;
    cpu->loops = cpu->best_loops[compiled->is_double];
    cpu->histogram.hit_tables = compiled->program.hit_tables;
    cpu->histogram.hit_kind = cpu->aim ? HITS_SCALED : hit_kind_of(compiled);
    cpu->histogram.shadows = compiled->shadows;
    cpu->bin_count = compiled_bin_count(compiled);
    *dispatch = CUFLAME_DISPATCH_POINTER;

    /* Fresh pages come cleared, by whichever thread touches them first. Huge ones spare the TLB. */
    size_t bytes = mapping_size(cpu, cpu->bin_count);
    void *bins = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bins == MAP_FAILED)
        return fail(error, CUFLAME_OUT_OF_MEMORY, "out of memory for a histogram of %.1f GB",
                    (double)bytes / 1e9);
    madvise(bins, bytes, MADV_HUGEPAGE);
    cpu->histogram.bins = bins;
    cpu->histogram_bytes = bytes;
    cpu->histogram.capacity = backlog_capacity(cpu->bin_count);
    for (size_t i = 0; i < cpu->histogram.stripe_count; i++)
        cpu->histogram.stripes[i].backlog = backlog_at(cpu, i);
    return true;
}

/* Teams of about this size, in a number that 2, 4, 8 or 16 threads share evenly. */
static uint64_t even_team_count(uint64_t orbits, uint64_t size)
{
    uint64_t teams = divide_up(orbits, size), unit = orbits >= 2 * (uint64_t)MIN_LANES ? 2 : 1;
    while (unit < 16 && 3 * unit <= 2 * teams)
        unit *= 2;
    uint64_t rounded = most((teams + unit / 2) / unit, 1) * unit;
    return rounded * TEAM_MAX < orbits ? rounded + unit : rounded;
}

/* Each walker makes one whole orbit. The teams depend on the job alone, not on the threads. */
static void cpu_plan(Device *device, uint64_t seed, uint64_t samples)
{
    CpuDevice *cpu = (CpuDevice *)device;
    uint64_t orbits = divide_up(samples, cpu->program->orbit_length);
    uint64_t full_vectors = most(128, (uint64_t)LANES_PER_XFORM * cpu->program->xform_count);
    uint64_t size = least(most(orbits / TEAMS_WANTED, full_vectors), TEAM_MAX);
    uint64_t teams = least(even_team_count(orbits, size), INT32_MAX);
    cpu->job = job_make(seed, samples, (uint32_t)teams,
                        (uint32_t)least(divide_up(orbits, teams), TEAM_MAX));
    if (cpu->aim)
        cpu->aimed_job = aimed_job_make(cpu->aim, cpu->program, BANK_WISHES, seed, samples);
    cpu->teams_taken = 0;
    for (int i = 0; i < cpu->threads && cpu->workers[i]; i++)
        cpu->workers[i]->has_team = false;
}

static bool hire_workers(CpuDevice *cpu, uint64_t count)
{
    for (uint64_t i = 0; i < count; i++) {
        if (!cpu->workers[i] && !(cpu->workers[i] = calloc(1, sizeof(CpuWorker))))
            return false;
        CpuWorker *worker = cpu->workers[i];
        worker->plotter.histogram = &cpu->histogram;
        worker->counts = (SampleCounts){0};
        if (!worker->plotter.spare_backlog)
            worker->plotter.spare_backlog = backlog_at(cpu, cpu->histogram.stripe_count + i);
        if (!worker->scratch)
            worker->scratch =
                cpu->aim ? cpu_loops_new_bank_scratch(cpu->loops, cpu->program, CPU_BANK_ROWS)
                         : cpu_loops_new_scratch(cpu->loops, cpu->program);
        if (!worker->scratch)
            return false;
    }
    return true;
}

static bool take_team(CpuDevice *cpu, CpuWorker *worker)
{
    uint64_t team = atomic_fetch_add(&cpu->teams_taken, 1);
    worker->run = (TeamRun){.team = (uint32_t)team};
    return worker->has_team = team < cpu->teams_offered;
}

/* Once a thread has found no team left in this call, the others pause too, unless the job ends
 * here. So no thread waits for the slowest. */
static bool call_is_over(const CpuDevice *cpu, double now)
{
    return now > cpu->deadline ||
           (cpu->teams_taken > cpu->teams_offered && cpu->teams_offered < cpu->job.teams);
}

/* Where a team pauses does not change a pixel, so that may follow the clock. */
static void run_teams(void *context, size_t index, MAYBE_UNUSED int thread)
{
    CpuDevice *cpu = context;
    CpuWorker *worker = cpu->workers[index];
    TeamRun *run = &worker->run;
    uint64_t steps = 1;
    double now = clock_seconds();
    while (worker->has_team || take_team(cpu, worker)) {
        cpu->loops->run_team(cpu->program, &cpu->job, run, steps, &worker->plotter, worker->scratch,
                             &worker->counts);
        worker->has_team = run->plotted < cpu->job.steps;
        double before = now;
        now = clock_seconds();
        if (call_is_over(cpu, now))
            break;
        steps =
            now - before < CLOCK_CHECK_SECONDS ? least(2 * steps, UINT16_MAX) : most(steps / 2, 1);
    }
    cpu->loops->empty_queues(&worker->plotter);
}

static void work_banks(void *context, size_t index, MAYBE_UNUSED int thread)
{
    CpuDevice *cpu = context;
    CpuWorker *worker = cpu->workers[index];
    for (uint64_t bank; (bank = atomic_fetch_add(&cpu->teams_taken, 1)) < cpu->teams_offered;) {
        BankWork work = bank_work(&cpu->aimed_job, bank, cpu->program->moment_count);
        cpu->loops->work_bank(cpu->program, cpu->aim, &work, &worker->plotter, &(Observer){0},
                              worker->scratch);
        if (clock_seconds() > cpu->deadline)
            break;
    }
    cpu->loops->empty_queues(&worker->plotter);
}

static void clear_backlog(void *context, size_t index, MAYBE_UNUSED int thread)
{
    CpuDevice *cpu = context;
    Stripe *stripe = &cpu->histogram.stripes[index];
    cpu->loops->add_hits(&cpu->histogram, (uint32_t)index, stripe->backlog, stripe->length);
    stripe->length = 0;
}

static bool cpu_work(Device *device, SampleCounts *counts, cuflame_error *error)
{
    CpuDevice *cpu = (CpuDevice *)device;
    uint64_t teams = cpu->aim ? cpu->aimed_job.banks : cpu->job.teams, first = cpu->teams_taken;
    uint64_t workers = least(teams, (uint64_t)cpu->threads);
    if (!hire_workers(cpu, workers))
        return fail_out_of_memory(error);
    cpu->teams_offered =
        least(first + (cpu->aim ? BANKS_PER_THREAD : TEAMS_PER_THREAD) * workers, teams);
    cpu->deadline = clock_seconds() + WORK_SECONDS;
    parallel_for(cpu->threads, workers, cpu->aim ? work_banks : run_teams, cpu);
    parallel_for((int)workers, cpu->histogram.stripe_count, clear_backlog, cpu);
    cpu->teams_taken = least(cpu->teams_taken, cpu->teams_offered);
    if (cpu->aim)
        aimed_job_count(&cpu->aimed_job, cpu->aim, first, cpu->teams_taken, counts);
    for (uint64_t i = 0; i < workers; i++) {
        counts->samples += cpu->workers[i]->counts.samples;
        counts->escapes += cpu->workers[i]->counts.escapes;
    }
    return true;
}

typedef struct {
    const CpuDevice *cpu;
    const DevelopParams *params;
    const Patience *patience;
    void *pixels;
    uint32_t block_width, block_height, blocks_across;
    atomic_bool failed;
} Developing;

static void develop_block(void *context, size_t task, MAYBE_UNUSED int thread)
{
    Developing *work = context;
    PixelBlock block = {.left = (uint32_t)(task % work->blocks_across) * work->block_width,
                        .top = (uint32_t)(task / work->blocks_across) * work->block_height};
    block.width = (uint32_t)least(work->block_width, work->params->width - block.left);
    block.height = (uint32_t)least(work->block_height, work->params->height - block.top);
    const CpuDevice *cpu = work->cpu;
    if (!work->failed &&
        !cpu->best_loops[false]->develop_block(work->params, cpu->histogram.bins, block,
                                               work->patience, work->pixels))
        atomic_store(&work->failed, true);
}

static bool cpu_develop(Device *device, const DevelopParams *params, const Patience *patience,
                        void *pixels, cuflame_error *error)
{
    CpuDevice *cpu = (CpuDevice *)device;
    if (params->solid)
        return cpu_develop_solid(cpu, params, patience, pixels, error);
    Developing work = {.cpu = cpu,
                       .params = params,
                       .patience = patience,
                       .pixels = pixels,
                       .block_width = BLOCK_COLUMNS / params->supersample,
                       .block_height = BLOCK_ROWS / params->supersample};
    work.blocks_across = (uint32_t)divide_up(params->width, work.block_width);
    parallel_for(cpu->threads, work.blocks_across * divide_up(params->height, work.block_height),
                 develop_block, &work);
    return !work.failed || (patience_holds(patience, error) && fail_out_of_memory(error));
}

typedef struct {
    Series series;
    Summary parts[SUMMARY_PARTS];
} Summarizing;

static void summarize_part(void *context, size_t part, MAYBE_UNUSED int thread)
{
    Summarizing *work = context;
    uint64_t count = work->series.columns * work->series.rows;
    work->parts[part] = summarize(&work->series, count * part / SUMMARY_PARTS,
                                  count * (part + 1) / SUMMARY_PARTS, 1);
}

static Summary summarize_series(const CpuDevice *cpu, Series series)
{
    Summary summary = summary_empty();
    if (series.columns == 0)
        return summary;
    Summarizing work = {.series = series};
    bool small = series.columns * series.rows < 1 << 16;
    parallel_for(small ? 1 : cpu->threads, SUMMARY_PARTS, summarize_part, &work);
    for (int part = 0; part < SUMMARY_PARTS; part++)
        summary = summary_merge(summary, work.parts[part]);
    return summary;
}

static bool cpu_summarize_hits(Device *device, uint32_t margin, Summary *summary,
                               MAYBE_UNUSED cuflame_error *error)
{
    CpuDevice *cpu = (CpuDevice *)device;
    *summary = summarize_series(cpu, series_of_hits(cpu->histogram.bins, cpu->program->grid, margin,
                                                    cpu->program->needs & NEEDS_SOLID));
    return true;
}

static bool cpu_summarize(Device *device, const double *values, size_t count, Summary *summary,
                          MAYBE_UNUSED cuflame_error *error)
{
    *summary = summarize_series((CpuDevice *)device, series_of_values(values, count));
    return true;
}

static bool cpu_read_bins(Device *device, size_t first, size_t count, Bin *bins,
                          MAYBE_UNUSED cuflame_error *error)
{
    memcpy(bins, ((CpuDevice *)device)->histogram.bins + first, count * sizeof *bins);
    return true;
}

static bool cpu_write_bins(Device *device, size_t first, size_t count, const Bin *bins,
                           MAYBE_UNUSED cuflame_error *error)
{
    memcpy(((CpuDevice *)device)->histogram.bins + first, bins, count * sizeof *bins);
    return true;
}

static uint64_t cpu_memory_needed(const Device *device, uint64_t bins)
{
    const CpuDevice *cpu = (const CpuDevice *)device;
    return mapping_size(cpu, bins) + (uint64_t)cpu->threads * BYTES_PER_THREAD;
}

static uint64_t cpu_memory_available(Device *device)
{
    return least(hardware_memory_available() + ((CpuDevice *)device)->histogram_bytes,
                 device->info.memory);
}

static const DeviceOps CPU_OPS = {
    .close = cpu_close,
    .start = cpu_start,
    .plan = cpu_plan,
    .work = cpu_work,
    .develop = cpu_develop,
    .summarize_hits = cpu_summarize_hits,
    .summarize = cpu_summarize,
    .decompose = cpu_decompose,
    .find_nearest = cpu_find_nearest,
    .read_bins = cpu_read_bins,
    .write_bins = cpu_write_bins,
    .memory_needed = cpu_memory_needed,
    .memory_available = cpu_memory_available,
};

void cpu_device_describe(int threads, cuflame_device_info *info)
{
    char processor[100];
    hardware_processor(processor, sizeof processor);
    *info = (cuflame_device_info){.name = "cpu", .memory = hardware_memory()};
    threads = parallel_threads(threads);
    snprintf(info->description, sizeof info->description, "%s, %d thread%s, %s", processor, threads,
             threads == 1 ? "" : "s", cpu_loops_best(false)->name);
}

static uint32_t stripes_for(int threads)
{
    return threads <= 2 ? (uint32_t)threads : threads <= FEW_STRIPES ? FEW_STRIPES : MANY_STRIPES;
}

Device *cpu_device_open(int threads, cuflame_error *error)
{
    threads = parallel_threads(threads);
    CpuDevice *cpu = aligned_alloc(_Alignof(CpuDevice), sizeof *cpu);
    CpuWorker **workers = calloc((size_t)threads, sizeof(CpuWorker *));
    if (!cpu || !workers) {
        free(cpu);
        free(workers);
        fail_out_of_memory(error);
        return NULL;
    }
    *cpu = (CpuDevice){.device.ops = &CPU_OPS,
                       .threads = threads,
                       .best_loops = {cpu_loops_best(false), cpu_loops_best(true)},
                       .workers = workers};
    cpu->device.aimed_step_cost = 1;
    cpu->histogram.stripe_count = stripes_for(threads);
    /* A backlog is held so briefly that spinning for it beats sleeping. */
    for (int i = 0; i < MANY_STRIPES; i++)
        cpu->histogram.stripes[i] = (Stripe){.backlog_lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP,
                                             .bins_lock = PTHREAD_MUTEX_INITIALIZER};
    cpu_device_describe(threads, &cpu->device.info);
    return &cpu->device;
}
