#include "picture.h"

#include "interrupt.h"
#include "message.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Batch *batch;
    Result *result;
    bool is_too_large;
    cuflame_writer *writer; /* of a print */
} Work;

static cuflame_write_options write_options(const Batch *batch, const Result *result)
{
    cuflame_write_options options =
        destination_write_options(&batch->settings.destination, batch->settings.engine.threads);
    options.flame = result->flame;
    options.seed = result->options.seed;
    return options;
}

static cuflame_pixel_format pixel_format(const Batch *batch)
{
    return destination_pixels(&batch->settings.destination);
}

static bool check_output(const Batch *batch, Result *result)
{
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    cuflame_write_options options = write_options(batch, result);
    const char *path = result->job->output;
    if (!batch->steps->take_rows &&
        !cuflame_writer_check(path, camera->width, camera->height, pixel_format(batch), &options,
                              &result->error))
        return false;
    /* Only now that its folders exist is it certain where a path with ".." leads. */
    return names_check_output(&batch->names, path, &result->error);
}

/* Under --skip-existing, a state that an earlier run left is carried on and not begun again. */
static bool prepare_state(const Batch *batch, Result *result)
{
    const char *path = result->job->state_output;
    if (!cuflame_file_check(path, &result->error))
        return false;
    if (result->state && is_same_file(path, result->job->file))
        return true;
    if (!names_check_output(&batch->names, path, &result->error))
        return false;
    if (!batch->settings.skip_existing || !cuflame_file_is_state(path))
        return true;
    cuflame_error cause;
    cuflame_state_free(result->state);
    result->state = cuflame_state_open(path, &cause);
    return result->state || set_error(&result->error, cause.status, "%s: %s", path, cause.message);
}

bool picture_prepare(Batch *batch, Result *result)
{
    return batch->steps->load(batch->steps->user, result) && check_output(batch, result) &&
           (!result->job->state_output || prepare_state(batch, result));
}

static cuflame_render *start_render(void *user, cuflame_device *device, cuflame_error *error)
{
    Work *work = user;
    const BatchSteps *steps = work->batch->steps;
    Result *result = work->result;
    cuflame_device_limit_memory(device, work->batch->settings.lengthy.memory);
    if (!cuflame_render_fits(device, result->flame, pixel_format(work->batch), error)) {
        work->is_too_large = error->status == CUFLAME_OUT_OF_MEMORY;
        return NULL;
    }
    if (result->state)
        return cuflame_state_resume(device, result->state, result->flame, &result->options, error);
    if (steps->blurred)
        return cuflame_animation_render_start(device, steps->blurred, result->job->frame,
                                              &result->options, error);
    return cuflame_render_start(device, result->flame, &result->options, error);
}

static bool show_progress(void *user, double share)
{
    const Work *work = user;
    const Batch *batch = work->batch;
    if (!batch->settings.quiet) {
        char label[256];
        if (batch->share_size > 1)
            snprintf(label, sizeof label, "%zu of %zu", batch->begun, batch->share_size);
        else
            snprintf(label, sizeof label, "%s", work->result->job->output);
        double done = (double)(batch->begun - 1 - batch->passed_over) + share;
        progress_show(label, done / (double)(batch->share_size - batch->passed_over),
                      batch->started);
    }
    return !interrupted();
}

static void warn_if_blank(Result *result)
{
    cuflame_blank blank;
    if (cuflame_flame_explain_blank(result->flame, result->image, &blank, NULL) &&
        blank.reason != CUFLAME_NOT_BLANK)
        strings_add(&result->warnings, copy_text(blank.message));
}

static bool develop(const Batch *batch, cuflame_render *render, Result *result)
{
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    result->image =
        cuflame_image_new(camera->width, camera->height, pixel_format(batch), &result->error);
    if (result->image && cuflame_render_develop(render, NULL, result->image, &result->error))
        return true;
    cuflame_image_free(result->image);
    result->image = NULL;
    return false;
}

static bool save_state(cuflame_render *render, Result *result)
{
    const char *path = result->job->state_output;
    result->has_saved_state = path && cuflame_render_save(render, path, &result->error);
    return !path || result->has_saved_state;
}

/* False where a part of the picture would be of no use. */
static bool name_partial_output(Batch *batch, Result *result)
{
    if (batch->has_one_output || result->job->is_frame)
        return false;
    char *wanted = path_with_addition(result->job->output, ".partial");
    result->partial_output = names_claim(&batch->names, wanted);
    free(wanted);
    return true;
}

static void say_interrupted(Result *result)
{
    const char *partial = result->partial_output;
    bool saved = result->has_saved_state;
    set_error(&result->error, CUFLAME_CANCELLED, "interrupted%s%s%s%s",
              partial ? "; the picture so far is " : "", partial ? partial : "",
              saved ? "; the state is " : "", saved ? result->job->state_output : "");
}

static void keep_work_so_far(Batch *batch, cuflame_render *render, Result *result)
{
    bool has_samples = cuflame_render_describe(render).samples > 0;
    if (has_samples && !save_state(render, result))
        strings_add(&result->warnings, copy_text(result->error.message));
    if (!has_samples || !name_partial_output(batch, result) || develop(batch, render, result))
        say_interrupted(result);
}

/* The state comes first, since the picture can be made again from it. */
static bool finish_render(const Batch *batch, cuflame_render *render, Result *result)
{
    bool saved = save_state(render, result);
    if (!develop(batch, render, result))
        return false;
    warn_if_blank(result);
    return saved;
}

PictureOutcome picture_make(Batch *batch, Result *result)
{
    Work work = {.batch = batch, .result = result};
    cuflame_render *render = engine_start(&batch->engine, start_render, &work, &result->error);
    if (!render)
        return work.is_too_large ? PICTURE_NEEDS_STRIPS : PICTURE_FAILED;
    result->device = *cuflame_device_describe(batch->engine.device);
    bool made = long_render_run(&batch->settings.lengthy, render, result, show_progress, &work);
    if (made)
        made = finish_render(batch, render, result);
    else if (result->error.status == CUFLAME_CANCELLED)
        keep_work_so_far(batch, render, result);
    result->status = cuflame_render_describe(render);
    cuflame_render_free(render);
    return made ? PICTURE_MADE : PICTURE_FAILED;
}

bool picture_deliver(const Batch *batch, Result *result)
{
    if (batch->steps->take_rows)
        return batch->steps->take_rows(batch->steps->user, result->image, &result->error);
    cuflame_write_options options = write_options(batch, result);
    const char *path = result->partial_output ? result->partial_output : result->job->output;
    return cuflame_image_save(result->image, path, &options, &result->error);
}

/* The file is begun with the first strip, so that a kill before it leaves nothing behind. */
static bool write_strip(void *user, const cuflame_image *rows, cuflame_error *error)
{
    Work *work = user;
    const BatchSteps *steps = work->batch->steps;
    if (steps->take_rows)
        return steps->take_rows(steps->user, rows, error);
    if (!work->writer) {
        cuflame_write_options options = write_options(work->batch, work->result);
        work->writer = cuflame_writer_open(work->result->job->output, rows->width,
                                           cuflame_flame_camera(work->result->flame)->height,
                                           rows->format, &options, error);
    }
    return work->writer && cuflame_writer_add(work->writer, rows, error);
}

static void keep_strips_so_far(const Work *work)
{
    Result *result = work->result;
    if (!work->writer || !name_partial_output(work->batch, result) ||
        cuflame_writer_cut_short(work->writer, result->partial_output, &result->error))
        say_interrupted(result);
}

/* The result's error says why the picture does not fit. */
static bool check_strips(const Batch *batch, Result *result)
{
    cuflame_error cause = result->error;
    return !has_goal(&batch->settings.lengthy) ||
           set_error(&result->error, cause.status, "--time and --noise cannot work in strips: %s",
                     cause.message);
}

bool picture_print(Batch *batch, Result *result)
{
    if (!check_strips(batch, result))
        return false;
    Work work = {.batch = batch, .result = result};
    const cuflame_animation *blurred = batch->steps->blurred;
    cuflame_print print = {.flame = blurred ? NULL : result->flame,
                           .state = result->state,
                           .animation = blurred,
                           .time = result->job->frame,
                           .format = pixel_format(batch),
                           .take_rows = write_strip,
                           .progress = show_progress,
                           .user = &work,
                           .save_state = result->job->state_output};
    cuflame_print_result printed;
    bool made = cuflame_render_strips(batch->engine.device, &print, &result->options, &printed,
                                      &result->error);
    if (!made && result->error.status == CUFLAME_CANCELLED)
        keep_strips_so_far(&work);
    cuflame_writer_free(work.writer);
    if (!made)
        return false;
    result->device = *cuflame_device_describe(batch->engine.device);
    result->status = printed.status;
    result->strips = printed.strips;
    result->has_saved_state = print.save_state;
    warn_if_blank(result);
    return true;
}
