#include "logs.h"

#include "base/integers.h"

enum {
    EXTRA_TASKS_PER_MULTIPROCESSOR = 8,
    LAUNCHES_IN_PASS = 8, /* where zones are split; the first log then needs less room */
    DIRECT_STEPS = 2048,  /* in a launch that needs no log */
};

/* Every pass adds whole tiles to the histogram, so a larger one wants longer passes. Up to
 * USUAL_SIZE, a render in 4K at supersample 2 stays under 4 GB. */
static const uint64_t RECORDS_PER_BIN = 256, MIN_RECORDS = 1 << 27;
static const uint64_t USUAL_SIZE = (uint64_t)2 << 30;
static const uint64_t MAX_SIZE = (uint64_t)8 << 30; /* places in a log have 32 bits */

static uint32_t extra_tasks(const GpuTraits *card, const Layout *layout)
{
    return (uint32_t)most((uint64_t)EXTRA_TASKS_PER_MULTIPROCESSOR * card->multiprocessors,
                          tile_count(&layout->tiling) / 2);
}

uint32_t logs_task_count(const GpuTraits *card, const Layout *layout)
{
    return tile_count(&layout->tiling) + extra_tasks(card, layout);
}

static uint32_t launches_in_pass(const Layout *layout)
{
    return layout->tiling.split_bits ? LAUNCHES_IN_PASS : 1;
}

static Log place_log(uint64_t *next, uint64_t records, uint64_t rows, uint64_t chunks)
{
    Log log = {.row_length = (uint32_t)chunks};
    log.records = carve(next, records * sizeof(uint32_t));
    log.starts =
        carve(next, divide_up(rows + 1, ROW_GROUP) * ROW_GROUP * chunks * sizeof(uint32_t));
    return log;
}

/* For launches of so many rounds, a round being one chunk from each team. Returns the size. */
static uint64_t place_logs(Logs *logs, uint64_t rounds, uint64_t address)
{
    const Layout *layout = logs->layout;
    const Tiling *tiling = &layout->tiling;
    uint64_t next = address, chunks = rounds * layout->teams, records = chunks * tiling->chunk_size;
    logs->by_zone = place_log(&next, records, tiling->zones, chunks);
    if (tiling->split_bits)
        logs->by_tile =
            place_log(&next, launches_in_pass(layout) * records, tile_count(tiling),
                      launches_in_pass(layout) * divide_up(chunks, layout->batch_chunks));
    return next - address;
}

static uint64_t size_of_rounds(const Layout *layout, uint64_t rounds)
{
    return place_logs(&(Logs){.layout = layout}, rounds, 0);
}

/* At least one. */
static uint64_t rounds_within(const Layout *layout, uint64_t size)
{
    uint64_t rounds = 1;
    for (uint64_t more = 1 << 20; more > 0; more /= 2)
        if (size_of_rounds(layout, rounds + more) <= size)
            rounds += more;
    return rounds;
}

uint64_t logs_size(const Layout *layout, uint64_t samples)
{
    const Tiling *tiling = &layout->tiling;
    if (tiling->is_direct)
        return 0;
    uint64_t bins = (uint64_t)tile_count(tiling) * tiling->tile_bins;
    uint64_t records = least(samples, most(RECORDS_PER_BIN * bins, MIN_RECORDS));
    uint64_t rounds =
        divide_up(records, (uint64_t)launches_in_pass(layout) * layout->teams * tiling->chunk_size);
    uint64_t limit = least(most(USUAL_SIZE, bins * sizeof(Bin) / 2), MAX_SIZE);
    return size_of_rounds(layout, least(rounds, rounds_within(layout, limit)));
}

Logs logs_in(Buffer workspace, Gpu *gpu, const Layout *layout, Summing summing)
{
    const Tiling *tiling = &layout->tiling;
    Logs logs = {gpu, layout, summing, .launch_steps = DIRECT_STEPS};
    if (tiling->is_direct)
        return logs;
    uint64_t rounds = rounds_within(layout, least(workspace.size, MAX_SIZE));
    logs.launch_steps = (uint32_t)rounds * tiling->chunk_steps;
    place_logs(&logs, rounds, workspace.address);
    (tiling->split_bits ? &logs.by_tile : &logs.by_zone)->tallies = summing.tallies;
    return logs;
}

static bool sum_tiles(const Logs *logs, Log log, uint32_t chunks, cuflame_error *error)
{
    const Layout *layout = logs->layout;
    Gpu *gpu = logs->gpu;
    SumLaunch sum = {.tiling = layout->tiling,
                     .log = log,
                     .bins = logs->summing.bins,
                     .hit_tables = logs->summing.hit_tables,
                     .tasks = logs->summing.tasks,
                     .chunks = chunks,
                     .extra_tasks = extra_tasks(&gpu->traits, layout)};
    LaunchShape planning = {1, MAX_THREADS, 0};
    LaunchShape summing = {logs_task_count(&gpu->traits, layout), MAX_THREADS,
                           layout->sum_shared_bytes};
    static const char *const KERNELS[] = {[HITS_OPAQUE] = "sum_opaque_tiles",
                                          [HITS_WEIGHTED] = "sum_tiles",
                                          [HITS_PAINTED] = "sum_painted_tiles"};
    return gpu_run(gpu, "accumulate", "plan_sums", planning, (void *[]){&sum}, error) &&
           gpu_run(gpu, "accumulate", KERNELS[logs->summing.hit_kind], summing, (void *[]){&sum},
                   error);
}

static bool split_zones(Logs *logs, uint32_t chunks, cuflame_error *error)
{
    const Layout *layout = logs->layout;
    SplitLaunch split = {.tiling = layout->tiling,
                         .by_zone = logs->by_zone,
                         .by_tile = logs->by_tile,
                         .chunks = chunks,
                         .batch_chunks = layout->batch_chunks,
                         .first_chunk = logs->chunks,
                         .first_record = logs->records,
                         .room = layout->split_room};
    uint32_t batches = (uint32_t)divide_up(chunks, layout->batch_chunks);
    logs->launches++;
    logs->chunks += batches;
    logs->records += chunks * layout->tiling.chunk_size;
    LaunchShape shape = {batches * layout->tiling.zones, SPLIT_THREADS, layout->split_shared_bytes};
    return gpu_run(logs->gpu, "split", "split_zones", shape, (void *[]){&split}, error);
}

bool logs_take(Logs *logs, uint32_t steps, bool is_last, cuflame_error *error)
{
    const Layout *layout = logs->layout;
    uint32_t chunks = (uint32_t)divide_up(steps, layout->tiling.chunk_steps) * layout->teams;
    if (layout->tiling.is_direct)
        return true;
    if (layout->tiling.split_bits == 0)
        return sum_tiles(logs, logs->by_zone, chunks, error);
    if (!split_zones(logs, chunks, error))
        return false;
    if (!is_last && logs->launches < launches_in_pass(layout))
        return true;
    uint32_t batches = logs->chunks;
    logs->launches = logs->chunks = logs->records = 0;
    return sum_tiles(logs, logs->by_tile, batches, error);
}
