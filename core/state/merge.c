/* Adds states of one flame, from file to file, and says which flames are one. */
#include "base/error.h"
#include "base/integers.h"
#include "flame/limits.h"
#include "state/compatibility.h"
#include "state/measures.h"
#include "state/reader.h"
#include "state/writer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *const *paths;
    State **states;
    int count;
    SampleCounts counts;
    UsedSeeds used_seeds;
    uint32_t margin; /* the narrowest */
} Merge;

static bool blame(const char *path, const cuflame_error *cause, cuflame_error *error)
{
    return fail(error, cause->status, "%.400s: %.600s", path, cause->message);
}

bool cuflame_flames_share_histogram(const cuflame_flame *a, const cuflame_flame *b,
                                    cuflame_error *why_not)
{
    const char *difference;
    return cuflame_flame_validate(a, why_not) && cuflame_flame_validate(b, why_not) &&
           flames_compare(a, b, &difference, why_not) &&
           (!difference ||
            fail(why_not, CUFLAME_BAD_INPUT,
                 "a state cannot take another %s: only its tone and its quality can change",
                 difference));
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
    const UsedSeeds *used_seeds = &merge->states[index]->used_seeds;
    for (uint32_t i = 0; i < used_seeds->count; i++)
        for (int earlier = 0; earlier < index; earlier++)
            if (used_seeds_find(&merge->states[earlier]->used_seeds, used_seeds->uses[i].seed))
                return fail(error, CUFLAME_BAD_INPUT,
                            "%.400s and %.400s both hold samples of seed %" PRIu64
                            ": each part needs a seed of its own",
                            merge->paths[earlier], merge->paths[index], used_seeds->uses[i].seed);
    return true;
}

/* A trial places the maps, and another release or C library may take it elsewhere. */
static bool check_shadows(const Merge *merge, int index, cuflame_error *error)
{
    const ShadowFrames *first = &merge->states[0]->shadows, *own = &merge->states[index]->shadows;
    for (uint32_t i = 0; i < 4 * own->count; i++)
        if (own->bounds[i / 4][i / 2 % 2][i % 2] != first->bounds[i / 4][i / 2 % 2][i % 2])
            return fail(error, CUFLAME_BAD_INPUT,
                        "the shadow maps of %.400s and %.400s cover different ground: render the "
                        "parts with one build of cuflame",
                        merge->paths[0], merge->paths[index]);
    return true;
}

static bool admit(Merge *merge, int index, cuflame_error *error)
{
    cuflame_error cause;
    const State *state = merge->states[index] = cuflame_state_open(merge->paths[index], &cause);
    if (!state)
        return blame(merge->paths[index], &cause, error);
    if (!check_flame(merge, index, error) || !check_seeds(merge, index, error) ||
        !check_shadows(merge, index, error))
        return false;
    merge->margin = (uint32_t)least(merge->margin, state->margin);
    merge->counts.samples += state->counts.samples;
    merge->counts.escapes += state->counts.escapes;
    merge->counts.aimed += state->counts.aimed;
    merge->counts.aimed_worth += state->counts.aimed_worth;
    if ((double)merge->counts.samples >= LIMIT_SAMPLES)
        return fail(error, CUFLAME_BAD_INPUT, "together the states pass the limit of %g samples",
                    LIMIT_SAMPLES);
    return used_seeds_note_all(&merge->used_seeds, &state->used_seeds) || fail_out_of_memory(error);
}

static bool join_rows(const Merge *merge, StateRows *add_rows, BinGrid rows, Bin *bins,
                      cuflame_error *error)
{
    memset(bins, 0, (size_t)rows.height * rows.width * sizeof *bins);
    cuflame_error cause;
    for (int i = 0; i < merge->count; i++)
        if (!add_rows(merge->states[i], rows, bins, &cause))
            return blame(merge->paths[i], &cause, error);
    return true;
}

static bool sum_rows(void *merge, BinGrid rows, Bin *bins, cuflame_error *error)
{
    return join_rows(merge, state_add_rows, rows, bins, error);
}

static bool join_shadow_rows(void *merge, BinGrid rows, Bin *bins, cuflame_error *error)
{
    return join_rows(merge, state_add_shadow_rows, rows, bins, error);
}

static bool write_sum(Merge *merge, const char *output, cuflame_error *error)
{
    Flame *flame = merge->states[0]->flame;
    if (samples_counted(merge->counts) > 0)
        flame->sampling.quality = samples_quality(merge->counts, flame);
    StateFacts facts = {flame, merge->margin, merge->counts, &merge->used_seeds,
                        merge->states[0]->shadows};
    BinGrid grid = grid_of_rows(flame, flame->camera.height, merge->margin);
    StateWriter *writer = state_writer_open(output, facts, error);
    bool written = writer && state_writer_add(writer, grid.height, sum_rows, merge, error) &&
                   state_writer_add_shadows(writer, join_shadow_rows, merge, error) &&
                   state_writer_commit(writer, error);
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
    used_seeds_release(&merge.used_seeds);
    return merged;
}
