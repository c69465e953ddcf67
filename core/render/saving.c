#include "render/saving.h"

#include "base/error.h"

bool state_check_blur(bool is_blurred_frame, cuflame_error *error)
{
    return !is_blurred_frame ||
           fail(error, CUFLAME_BAD_INPUT, "a frame with motion blur cannot be saved as a state");
}

static StateWriter *begin(Render *render, const char *path, cuflame_error *error)
{
    if (!state_check_blur(render->is_blurred_frame, error))
        return NULL;
    /* A seed that has drawn nothing would only stand in the way of a merge. */
    if ((render->jobs > 0 || render->used_seeds.count == 0) &&
        !used_seeds_note(&render->used_seeds, (SeedUse){render->seed, render->jobs})) {
        fail_out_of_memory(error);
        return NULL;
    }
    StateFacts facts = {render->flame, render->params.margin, render->counts, &render->used_seeds,
                        render->shadows};
    return state_writer_open(path, facts, error);
}

static bool read_rows(void *context, BinGrid rows, Bin *bins, cuflame_error *error)
{
    Render *render = context;
    return render->device->ops->read_bins(render->device, render_first_bin(render, rows),
                                          (size_t)rows.height * rows.width, bins, error);
}

static bool read_shadow_rows(void *context, BinGrid rows, Bin *bins, cuflame_error *error)
{
    Render *render = context;
    return render->device->ops->read_bins(render->device, render_first_shadow_bin(render, rows),
                                          grid_bin_count(rows), bins, error);
}

static bool is_let_through(const Saving *saving, const Render *render, cuflame_error *error)
{
    const UsedSeeds *used = &render->used_seeds;
    uint64_t first_seed = used->count > 0 ? used->uses[0].seed : render->seed;
    cuflame_state_info state = {render->flame, first_seed, render->counts.samples};
    /* The caller's function may count on an error to fill in. */
    cuflame_error cause = {CUFLAME_IO_FAILED, "the state was refused"};
    return !saving->guard || saving->guard(saving->user, &state, &cause) ||
           fail(error, cause.status, "%s", cause.message);
}

bool saving_add(Saving *saving, Render *render, cuflame_error *error)
{
    if (!saving->writer)
        saving->writer = begin(render, saving->path, error);
    BinGrid grid = render->params.grid;
    uint32_t end = grid.top + grid.height;
    if (!saving->writer || !state_writer_add(saving->writer, end, read_rows, render, error))
        return false;
    const Flame *flame = render->flame;
    bool is_last = end == grid_of_rows(flame, flame->camera.height, render->params.margin).height;
    /* Every strip has the whole of the shadow maps. */
    return !is_last ||
           (state_writer_add_shadows(saving->writer, read_shadow_rows, render, error) &&
            is_let_through(saving, render, error) && state_writer_commit(saving->writer, error));
}

void saving_release(Saving *saving)
{
    state_writer_free(saving->writer);
    saving->writer = NULL;
}

bool cuflame_render_save(cuflame_render *render, const char *path, cuflame_error *error)
{
    Saving saving = {.path = path};
    bool saved = saving_add(&saving, render, error);
    saving_release(&saving);
    return saved;
}
