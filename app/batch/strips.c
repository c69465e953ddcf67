#include "strips.h"

#include "draft.h"
#include "interrupt.h"
#include "picture_file.h"
#include "state_save.h"

#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>

/* The file is begun with the first strip, so that a kill before it leaves nothing behind. */
static bool give_rows(Strips *strips, const cuflame_image *rows, cuflame_error *error)
{
    const BatchSteps *steps = strips->batch->steps;
    if (steps->take_rows)
        return steps->take_rows(steps->user, rows, error);
    if (!strips->writer)
        strips->writer =
            picture_open_writer(strips->batch, strips->result, strips->result->job->output, error);
    return strips->writer && cuflame_writer_add(strips->writer, rows, error);
}

static bool take_strip(void *user, const cuflame_image *strip, cuflame_error *error)
{
    Strips *strips = user;
    if (strips->lost.status != CUFLAME_OK) {
        *error = strips->lost;
        return false;
    }
    int repeated = strips->rows_given - strips->rows_rendered;
    strips->rows_rendered += strip->height;
    if (repeated >= strip->height)
        return true;
    cuflame_image rows = *strip;
    rows.height -= repeated;
    rows.pixels = (char *)rows.pixels +
                  (size_t)repeated * (size_t)rows.width * cuflame_pixel_size(rows.format);
    strips->rows_given += rows.height;
    interrupts_await_reader(strips->batch->is_streaming);
    bool given = give_rows(strips, &rows, error);
    interrupts_await_reader(false);
    if (given)
        return true;
    strips->lost = *error;
    strips_free(strips); /* on a full disk, the state may need the room */
    return false;
}

static bool show_progress(void *user, double share)
{
    const Strips *strips = user;
    return batch_show_progress(strips->batch, strips->result->job, share);
}

bool strips_rewind(Strips *strips)
{
    strips->rows_rendered = 0;
    if (!strips->batch->has_one_output) {
        strips_free(strips);
        *strips = (Strips){.batch = strips->batch, .result = strips->result};
    }
    return strips->rows_given > 0;
}

bool strips_render(Strips *strips, cuflame_device *device, cuflame_print_losses *losses,
                   cuflame_error *error)
{
    Result *result = strips->result;
    const cuflame_animation *blurred = strips->batch->steps->blurred;
    const char *state = result->job->state_output;
    StateSave save;
    cuflame_print print = {.flame = blurred ? NULL : result->flame,
                           .state = result->state,
                           .animation = blurred,
                           .time = result->job->frame,
                           .format = destination_pixels(&strips->batch->settings.destination),
                           .take_rows = take_strip,
                           .progress = show_progress,
                           .user = strips,
                           .save_state = state ? state_save_begin(&save, state) : NULL};
    cuflame_print_result printed;
    bool ended =
        cuflame_render_strips_salvaging(device, &print, &result->options, &printed, losses, error);
    if (state)
        result_end_save(result, &save, ended && losses->state.status == CUFLAME_OK,
                        ended ? &losses->state : error);
    if (ended) {
        result->device = *cuflame_device_describe(device);
        result->status = printed.status;
        result->strips = printed.strips;
    }
    return ended;
}

static dev_t disk_of(const char *path)
{
    char *copy = copy_text(path);
    struct stat folder;
    dev_t disk = stat(dirname(copy), &folder) == 0 ? folder.st_dev : 0;
    free(copy);
    return disk;
}

/* The rows are where a link has led them, and a new name cannot take them to another disk. */
bool strips_keep_so_far(Strips *strips, cuflame_error *error)
{
    if (!strips->writer)
        return true;
    Result *result = strips->result;
    const char *output = result->job->output;
    char *file = path_behind_link(output);
    bool is_of_use = picture_name_partial(strips->batch, result,
                                          disk_of(file) == disk_of(output) ? output : file);
    free(file);
    return !is_of_use || cuflame_writer_cut_short(strips->writer, result->partial_output, error);
}

void strips_free(Strips *strips)
{
    cuflame_writer_free(strips->writer);
    strips->writer = NULL;
}
