#include "state/transfer.h"

#include "base/error.h"
#include "state/row_batch.h"
#include "state/sameness.h"

#include <string.h>

bool state_check_moments(uint32_t moments, cuflame_error *error)
{
    return moments <= 1 ||
           fail(error, CUFLAME_BAD_INPUT, "a frame with motion blur cannot be saved as a state");
}

StateWriter *state_begin(Render *render, const char *path, cuflame_error *error)
{
    if (!state_check_moments(render->compiled.program.moment_count, error))
        return NULL;
    /* A seed that has drawn nothing would only stand in the way of a merge. */
    if ((render->jobs > 0 || render->lineage.count == 0) &&
        !lineage_note(&render->lineage, (SeedUse){render->options.seed, render->jobs})) {
        fail_out_of_memory(error);
        return NULL;
    }
    StateFacts facts = {render->look, render->room.margin, render->tally, &render->lineage};
    return state_writer_open(path, facts, error);
}

static size_t first_bin(const Render *render, Grid rows)
{
    return (size_t)(rows.top - render->room.grid.top) * rows.width;
}

static bool read_rows(void *context, Grid rows, Bin *bins, cuflame_error *error)
{
    Render *render = context;
    return render->device->ops->read_bins(render->device, first_bin(render, rows),
                                          (size_t)rows.height * rows.width, bins, error);
}

bool state_add_render(StateWriter *writer, Render *render, cuflame_error *error)
{
    Grid grid = render->room.grid;
    return state_writer_add(writer, grid.top + grid.height, read_rows, render, error);
}

bool cuflame_render_save(cuflame_render *render, const char *path, cuflame_error *error)
{
    StateWriter *writer = state_begin(render, path, error);
    bool saved = writer && state_add_render(writer, render, error);
    state_writer_free(writer);
    return saved;
}

static bool load_bins(Render *render, const State *state, cuflame_error *error)
{
    Device *device = render->device;
    Grid grid = render->room.grid;
    RowBatch batch;
    bool loaded = row_batch_allocate(&batch, grid.width, error);
    for (uint32_t top = grid.top, end = top + grid.height; loaded && top < end; top += batch.rows) {
        Grid rows = row_batch_next(&batch, top, end);
        size_t count = (size_t)rows.height * rows.width;
        memset(batch.bins, 0, count * sizeof(Bin));
        loaded = state_add_rows(state, rows, batch.bins, error) &&
                 device->ops->write_bins(device, first_bin(render, rows), count, batch.bins, error);
    }
    row_batch_release(&batch);
    return loaded;
}

static bool load_counts(Render *render, const State *state, cuflame_error *error)
{
    const SeedUse *use = lineage_find(&state->lineage, render->options.seed);
    render->jobs = use ? use->jobs : 0;
    render->tally = state->tally;
    render_count_retries(render);
    return lineage_note_all(&render->lineage, &state->lineage) || fail_out_of_memory(error);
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

Render *state_resume_rows(Device *device, const State *state, const Flame *flame,
                          const cuflame_render_options *options, Rows rows, cuflame_error *error)
{
    cuflame_render_options own = cuflame_render_defaults();
    own.seed = cuflame_state_describe(state).seed;
    if (!cuflame_flames_share_histogram(state->flame, flame, error))
        return NULL;
    Render *render = render_start_rows(device, flame, &(Moment){flame, 1}, 1,
                                       options ? options : &own, rows, error);
    if (render && render_leave_open_ended(render, render_is_long(render), error) &&
        load_counts(render, state, error) && load_bins(render, state, error))
        return render;
    cuflame_render_free(render);
    return NULL;
}

cuflame_render *cuflame_state_resume(cuflame_device *device, const cuflame_state *state,
                                     const cuflame_flame *flame,
                                     const cuflame_render_options *options, cuflame_error *error)
{
    return state_resume_rows(device, state, flame ? flame : state->flame, options,
                             (Rows){0, state->flame->camera.height}, error);
}
