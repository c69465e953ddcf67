/* Develops a solid band by band, with all threads on one stage at a time. */
#include "base/error.h"
#include "base/integers.h"
#include "base/parallel.h"
#include "cpu/cpu_device.h"
#include "develop/solid_band.h"

#include <stdlib.h>

/* The values that a thread may read between two looks at the clock. */
static const uint64_t READS_IN_RUN = 1 << 22;

typedef struct {
    const CpuLoops *loops;
    const DevelopParams *params;
    const Patience *patience;
    SolidBand band;
    uint32_t stage;
    atomic_bool has_given_up;
} Developing;

static void develop_row(void *context, size_t index, MAYBE_UNUSED int thread)
{
    Developing *work = context;
    DevelopStage stage = work->params->stages[work->stage];
    Area area = solid_stage_area(&work->band, stage);
    int32_t y = area.top + (int32_t)index;
    int32_t length = (int32_t)divide_up(READS_IN_RUN, solid_stage_cost(work->params, stage));
    for (int32_t x = area.left; x < area.right && !work->has_given_up; x += length) {
        work->loops->develop_solid_run(work->params, &work->band, work->stage,
                                       area_within((Area){x, y, x + length, y + 1}, area));
        if (!patience_holds(work->patience, NULL))
            atomic_store(&work->has_given_up, true);
    }
}

static bool develop_band(const CpuDevice *cpu, Developing *work, uint32_t first, uint32_t rows,
                         char *pixels)
{
    const DevelopParams *params = work->params;
    void *memory = aligned_alloc(256, solid_band_place(&work->band, params, first, rows, 0));
    if (!memory)
        return false;
    solid_band_place(&work->band, params, first, rows, (uintptr_t)memory);
    work->band.bins = cpu->histogram.bins;
    work->band.pixels = pixels + (size_t)first * params->width *
                                     cuflame_pixel_size((cuflame_pixel_format)params->tone.format);
    for (work->stage = 0; work->stage < params->stage_count; work->stage++) {
        Area area = solid_stage_area(&work->band, params->stages[work->stage]);
        parallel_for(cpu->threads, (size_t)(area.bottom - area.top), develop_row, work);
    }
    free(memory);
    return !work->has_given_up;
}

bool cpu_develop_solid(const CpuDevice *cpu, const DevelopParams *params, const Patience *patience,
                       void *pixels, cuflame_error *error)
{
    Developing work = {.loops = cpu->best_loops[false], .params = params, .patience = patience};
    uint32_t rows = solid_band_rows(params->supersample, params->margin);
    for (uint32_t first = 0; first < params->height; first += rows)
        if (!develop_band(cpu, &work, first, (uint32_t)least(rows, params->height - first), pixels))
            return patience_holds(patience, error) && fail_out_of_memory(error);
    return true;
}
