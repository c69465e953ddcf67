#include "picture.h"

#include "interrupt.h"
#include "picture_file.h"
#include "strips.h"

#include <stdlib.h>

/* About what a job and its names take. */
enum { BYTES_PER_JOB = 400 };

/* It lasts through all the devices that try the picture. */
typedef struct {
    Batch *batch;
    Result *result;
    TurnWaiter *wait_turn;
    void *user;
    LongRender lengthy;
    Strips strips;
    cuflame_print_losses losses; /* which another device would not mend */
} Work;

static cuflame_pixel_format pixel_format(const Batch *batch)
{
    return destination_pixels(&batch->settings.destination);
}

static bool show_progress(void *user, double share)
{
    const Work *work = user;
    return batch_show_progress(work->batch, work->result->job, share);
}

static bool fail_interrupted(const Result *result, cuflame_error *error)
{
    const char *partial = result->partial_output;
    bool saved = result->has_saved_state;
    return set_error(error, CUFLAME_CANCELLED, "interrupted%s%s%s%s",
                     partial ? "; the picture so far is " : "", partial ? partial : "",
                     saved ? "; the state is " : "", saved ? result->job->state_output : "");
}

static void forget_partial_output(Result *result, const cuflame_error *cause)
{
    strings_add(&result->warnings, format_text("the picture so far was lost: %s", cause->message));
    free(result->partial_output);
    result->partial_output = NULL;
}

static cuflame_render *start_render(const Work *work, cuflame_device *device, cuflame_error *error)
{
    const cuflame_animation *blurred = work->batch->steps->blurred;
    const Result *result = work->result;
    if (result->state)
        return cuflame_state_resume(device, result->state, result->flame, &result->options, error);
    if (blurred)
        return cuflame_animation_render_start(device, blurred, result->job->frame, &result->options,
                                              error);
    return cuflame_render_start(device, result->flame, &result->options, error);
}

/* cuflame_render_develop or cuflame_render_draft. */
typedef bool Developer(cuflame_render *render, const cuflame_tone *tone, cuflame_image *image,
                       cuflame_error *error);

static bool develop(const Work *work, Developer *developer, cuflame_render *render,
                    cuflame_error *error)
{
    Result *result = work->result;
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    result->image =
        cuflame_image_new(camera->width, camera->height, pixel_format(work->batch), error);
    if (result->image && developer(render, NULL, result->image, error))
        return true;
    cuflame_image_free(result->image);
    result->image = NULL;
    return false;
}

/* After a stop, the device gives up on density estimation that takes long. */
static void develop_so_far(const Work *work, cuflame_render *render, bool has_given_up)
{
    Result *result = work->result;
    cuflame_error cause = {.status = CUFLAME_CANCELLED};
    if (!picture_name_partial(work->batch, result, result->job->output) ||
        (!has_given_up && develop(work, cuflame_render_develop, render, &cause)))
        return;
    if (cause.status == CUFLAME_CANCELLED && develop(work, cuflame_render_draft, render, &cause))
        strings_add(&result->warnings,
                    copy_text("the picture so far lacks density estimation, which takes long"));
    else
        forget_partial_output(result, &cause);
}

static void keep_work_so_far(Work *work, cuflame_render *render)
{
    cuflame_error cause;
    if (cuflame_render_describe(render).samples == 0)
        return;
    if (!long_render_is_saved(&work->lengthy, render) &&
        !long_render_save(&work->lengthy, render, &cause))
        strings_add(&work->result->warnings, copy_text(cause.message));
    develop_so_far(work, render, false);
}

/* The state comes first, since the picture can be made again from it. */
static bool finish_render(Work *work, cuflame_render *render, cuflame_error *error)
{
    cuflame_error *lost = &work->losses.state;
    if (!long_render_save(&work->lengthy, render, lost) && lost->status == CUFLAME_DEVICE_FAILED) {
        *error = *lost;
        return false;
    }
    if (develop(work, cuflame_render_develop, render, error))
        return true;
    if (error->status == CUFLAME_CANCELLED)
        develop_so_far(work, render, true);
    return false;
}

static bool render_whole(Work *work, cuflame_device *device, cuflame_error *error)
{
    Result *result = work->result;
    cuflame_render *render = start_render(work, device, error);
    if (!render)
        return false;
    result->device = *cuflame_device_describe(device);
    bool made = long_render_run(&work->lengthy, render, error);
    if (made)
        made = finish_render(work, render, error);
    else if (error->status == CUFLAME_CANCELLED)
        keep_work_so_far(work, render);
    result->status = cuflame_render_describe(render);
    cuflame_render_free(render);
    return made;
}

static bool render_strips(Work *work, cuflame_device *device, cuflame_error *error)
{
    if (!work->wait_turn(work->user))
        return set_error(error, CUFLAME_IO_FAILED, "the output has failed");
    if (strips_render(&work->strips, device, &work->losses, error))
        return true;
    cuflame_error cause;
    if (error->status == CUFLAME_CANCELLED && !strips_keep_so_far(&work->strips, &cause))
        forget_partial_output(work->result, &cause);
    return false;
}

/* What the program holds that grows with the batch, and not with the picture. */
static uint64_t bytes_of_batch(const Work *work)
{
    const Batch *batch = work->batch;
    return work->result->input_bytes + batch->jobs.count * BYTES_PER_JOB +
           (batch->sheet ? contact_sheet_bytes(batch->sheet) : 0);
}

/* 0 is no limit. */
static uint64_t memory_for_picture(const Work *work)
{
    uint64_t limit = work->batch->settings.lengthy.memory;
    if (limit == 0)
        return 0;
    uint64_t taken = bytes_of_batch(work);
    return limit > taken ? limit - taken : 1;
}

static bool render_on(void *user, cuflame_device *device, cuflame_error *error)
{
    Work *work = user;
    Result *result = work->result;
    *result->device.name = '\0';
    work->losses = (cuflame_print_losses){0};
    if (interrupted())
        return fail_interrupted(result, error);
    if (!long_render_rewind(&work->lengthy, error))
        return false;
    cuflame_device_limit_memory(device, memory_for_picture(work));
    cuflame_error why_not;
    bool fits = cuflame_render_fits(device, result->flame, pixel_format(work->batch), &why_not);
    bool is_half_given = strips_rewind(&work->strips);
    if (fits && !is_half_given)
        return render_whole(work, device, error);
    if (!fits && why_not.status != CUFLAME_OUT_OF_MEMORY)
        return set_error(error, why_not.status, "%s", why_not.message);
    if (!fits && has_goal(&work->batch->settings.lengthy))
        return set_error(error, why_not.status, "--time and --noise cannot work in strips: %s",
                         why_not.message);
    return render_strips(work, device, error);
}

static void explain_failure(const Work *work, cuflame_error cause)
{
    Result *result = work->result;
    bool has_limit = work->batch->settings.lengthy.memory > 0;
    uint64_t mebibytes = has_limit ? bytes_of_batch(work) >> 20 : 0;
    if (cause.status == CUFLAME_CANCELLED)
        fail_interrupted(result, &result->error);
    else if (cause.status == CUFLAME_OUT_OF_MEMORY && mebibytes > 0)
        set_error(&result->error, cause.status,
                  "%s, after the %ju MiB of --memory that the batch's flames take", cause.message,
                  (uintmax_t)mebibytes);
    else
        result->error = cause;
}

/* Every result has it, but it is printed once. */
static void warn_of_other_dispatch(Batch *batch, Result *result)
{
    cuflame_dispatch asked = result->options.dispatch, used = result->status.dispatch;
    if (asked == CUFLAME_DISPATCH_AUTO || asked == used)
        return;
    char *warning = format_text("--dispatch %s has no effect on %s, which used %s",
                                dispatch_name(asked), result->device.name, dispatch_name(used));
    if (batch->has_warned_of_dispatch)
        result_warn_unseen(result, warning);
    else
        strings_add(&result->warnings, warning);
    batch->has_warned_of_dispatch = true;
}

bool picture_make(Batch *batch, Result *result, TurnWaiter *wait_turn, void *user)
{
    Work work = {batch,
                 result,
                 wait_turn,
                 user,
                 .lengthy = {&batch->settings.lengthy, result, show_progress, &work},
                 .strips = {batch, result}};
    cuflame_error error;
    bool made = engine_run(&batch->engine, render_on, &work, &error);
    strips_free(&work.strips);
    if (!made) {
        if (work.losses.state.status != CUFLAME_OK && work.losses.state.status != error.status)
            strings_add(&result->warnings, copy_text(work.losses.state.message));
        explain_failure(&work, error);
        return false;
    }
    warn_of_other_dispatch(batch, result);
    result->is_rendered = true;
    result->error.status = CUFLAME_OK;
    result_add_failure(result, &work.losses.state);
    result_add_failure(result, &work.losses.rows);
    return result->error.status == CUFLAME_OK;
}

void picture_warn_if_blank(Result *result)
{
    cuflame_blank blank;
    if (result->is_rendered && !interrupted() &&
        cuflame_flame_explain_blank(result->flame, result->image, &blank, NULL) &&
        blank.reason != CUFLAME_NOT_BLANK)
        strings_add(&result->warnings, copy_text(blank.message));
}

bool picture_deliver(const Batch *batch, Result *result)
{
    const BatchSteps *steps = batch->steps;
    const char *path = result->partial_output ? result->partial_output : result->job->output;
    if (!result->partial_output)
        picture_warn_of_overwriting(batch, result); /* another run may have come between */
    cuflame_error error;
    cuflame_writer *writer =
        steps->take_rows ? NULL : picture_open_writer(batch, result, path, &error);
    bool delivered = steps->take_rows ? steps->take_rows(steps->user, result->image, &error)
                                      : writer && cuflame_writer_add(writer, result->image, &error);
    cuflame_writer_free(writer);
    if (!delivered && result->partial_output) {
        forget_partial_output(result, &error);
        fail_interrupted(result, &result->error);
    } else if (!delivered) {
        result_add_failure(result, &error);
    }
    return delivered;
}
