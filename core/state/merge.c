/* Adds states of one flame, from file to file. */
#include "base/error.h"
#include "base/integers.h"
#include "flame/limits.h"
#include "render/memory.h"
#include "state/reader.h"
#include "state/sameness.h"
#include "state/writer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *const *paths;
    State **states;
    int count;
    Tally tally;
    Lineage lineage;
    uint32_t margin; /* the narrowest */
} Merge;

static bool blame(const char *path, const cuflame_error *cause, cuflame_error *error)
{
    return fail(error, cause->status, "%.400s: %.600s", path, cause->message);
}

static bool check_flame(const Merge *merge, int index, cuflame_error *error)
{
    const char *difference;
    return flames_compare(merge->states[0]->flame, merge->states[index]->flame, &difference,
                          error) &&
           (!difference ||
            fail(error, CUFLAME_BAD_INPUT, "%.400s is not the flame of %.400s: it has another %s",
                 merge->paths[index], merge->paths[0], difference));
}

static bool check_seeds(const Merge *merge, int index, cuflame_error *error)
{
    const Lineage *lineage = &merge->states[index]->lineage;
    for (uint32_t i = 0; i < lineage->count; i++)
        for (int earlier = 0; earlier < index; earlier++)
            if (lineage_find(&merge->states[earlier]->lineage, lineage->uses[i].seed))
                return fail(error, CUFLAME_BAD_INPUT,
                            "%.400s and %.400s both hold samples of seed %" PRIu64
                            ": each part needs a seed of its own",
                            merge->paths[earlier], merge->paths[index], lineage->uses[i].seed);
    return true;
}

static bool admit(Merge *merge, int index, cuflame_error *error)
{
    cuflame_error cause;
    const State *state = merge->states[index] = cuflame_state_open(merge->paths[index], &cause);
    if (!state)
        return blame(merge->paths[index], &cause, error);
    if (!check_flame(merge, index, error) || !check_seeds(merge, index, error))
        return false;
    merge->margin = (uint32_t)least(merge->margin, state->margin);
    merge->tally.samples += state->tally.samples;
    merge->tally.escapes += state->tally.escapes;
    if ((double)merge->tally.samples >= LIMIT_SAMPLES)
        return fail(error, CUFLAME_BAD_INPUT, "together the states pass the limit of %g samples",
                    LIMIT_SAMPLES);
    return lineage_note_all(&merge->lineage, &state->lineage) || fail_out_of_memory(error);
}

static bool sum_rows(void *context, Grid rows, Bin *bins, cuflame_error *error)
{
    const Merge *merge = context;
    memset(bins, 0, (size_t)rows.height * rows.width * sizeof *bins);
    cuflame_error cause;
    for (int i = 0; i < merge->count; i++)
        if (!state_add_rows(merge->states[i], rows, bins, &cause))
            return blame(merge->paths[i], &cause, error);
    return true;
}

static bool write_sum(Merge *merge, const char *output, cuflame_error *error)
{
    Flame *flame = merge->states[0]->flame;
    if (tally_counted(merge->tally) > 0)
        flame->sampling.quality = tally_quality(merge->tally, flame);
    StateFacts facts = {flame, merge->margin, merge->tally, &merge->lineage};
    Grid grid = grid_of_rows(flame, flame->camera.height, merge->margin);
    StateWriter *writer = state_writer_open(output, facts, error);
    bool written = writer && state_writer_add(writer, grid.height, sum_rows, merge, error);
    state_writer_free(writer);
    return written;
}

bool cuflame_state_merge(const char *const *paths, int count, const char *output,
                         cuflame_error *error)
{
    if (count < 1)
        return fail(error, CUFLAME_BAD_INPUT, "there are no states to merge");
    Merge merge = {paths, calloc((size_t)count, sizeof(State *)), count, .margin = UINT32_MAX};
    if (!merge.states)
        return fail_out_of_memory(error);
    bool merged = true;
    for (int i = 0; merged && i < count; i++)
        merged = admit(&merge, i, error);
    merged = merged && write_sum(&merge, output, error);
    for (int i = 0; i < count; i++)
        cuflame_state_free(merge.states[i]);
    free(merge.states);
    lineage_release(&merge.lineage);
    return merged;
}
