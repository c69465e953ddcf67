#include "picture.h"

#include "allocation.h"
#include "failure.h"
#include "interrupt.h"
#include "picture_file.h"
#include "state_guard.h"
#include "string_list.h"
#include "thumbnail.h"

#include <stdlib.h>

/* About what an assignment and its names take. */
enum { BYTES_PER_ASSIGNMENT = 400 };

static bool fail_interrupted(const Result *result, cuflame_error *error)
{
    const char *partial = result->partial_output;
    bool saved = cuflame_result_has_saved_state(result->render);
    return set_error(error, CUFLAME_CANCELLED, "interrupted%s%s%s%s",
                     partial ? "; the picture so far is " : "", partial ? partial : "",
                     saved ? "; the state is " : "", saved ? result->assignment->state_output : "");
}

static void forget_partial_output(Result *result, const cuflame_error *cause)
{
    strings_add(&result->warnings, format_text("the picture so far was lost: %s", cause->message));
    free(result->partial_output);
    result->partial_output = NULL;
}

/* What the program holds that grows with the batch, and not with the picture. */
static uint64_t bytes_of_batch(const Batch *batch, const Result *result)
{
    return result->input_bytes + batch->assignments.count * BYTES_PER_ASSIGNMENT +
           (batch->sheet ? contact_sheet_bytes(batch->sheet) : 0);
}

/* 0 is no limit. */
static uint64_t memory_for_picture(const Batch *batch, const Result *result)
{
    uint64_t limit = batch->settings.lengthy.memory;
    if (limit == 0)
        return 0;
    uint64_t taken = bytes_of_batch(batch, result);
    return limit > taken ? limit - taken : 1;
}

static bool show_progress(void *user, double share)
{
    const StripOutput *output = user;
    return batch_show_progress(output->batch, output->result->assignment, share);
}

static void hear_warning(void *result, cuflame_notice kind, const char *text)
{
    (void)kind;
    result_warn_now(result, copy_text(text));
}

static bool guard_state(void *user, const cuflame_state_info *state, cuflame_error *error)
{
    Result *result = user;
    char *warning;
    bool has_way = state_make_way(result->assignment->state_output, state, &warning, error);
    if (warning)
        result_warn_now(result, warning);
    return has_way;
}

static cuflame_request *picture_request(StripOutput *output)
{
    const Batch *batch = output->batch;
    const LongSettings *lengthy = &batch->settings.lengthy;
    Result *result = output->result;
    cuflame_request *request =
        batch_request(batch, result->assignment, result->flame, &result->settings);
    cuflame_request_set_state(request, result->state);
    cuflame_request_set_format(request, destination_pixels(&batch->settings.destination));
    cuflame_request_set_memory_limit(request, memory_for_picture(batch, result));
    cuflame_request_set_state_output(request, result->assignment->state_output,
                                     lengthy->checkpoint_seconds.value);
    cuflame_request_set_state_guard(request, guard_state, result);
    cuflame_request_set_auto_exposure(request, batch->settings.overrides.auto_expose);
    cuflame_request_set_density(request, batch->settings.json);
    cuflame_request_set_partial(request, picture_wants_partial(batch, result));
    cuflame_request_set_progress(request, show_progress, output);
    cuflame_request_set_listener(request, hear_warning, result);
    strip_output_attach(output, request);
    return request;
}

/* The picture's file is to hold the quality that a goal or a state came to. */
static void note_outcome(const Batch *batch, Result *result)
{
    const cuflame_outcome *outcome = cuflame_result_outcome(result->render);
    if (!outcome)
        return;
    result->had_goal = has_goal(&batch->settings.lengthy);
    /* Where every step escapes it stays 0, which no flame can have. */
    if ((result->had_goal || result->state) && outcome->quality > 0)
        cuflame_flame_sampling(result->flame)->quality = outcome->quality;
}

static void keep_picture_so_far(StripOutput *output)
{
    Result *result = output->result;
    cuflame_error cause;
    if (result_image(result))
        picture_name_partial(output->batch, result, result->assignment->output);
    else if (!strip_output_keep_so_far(output, &cause))
        forget_partial_output(result, &cause);
}

static void explain_failure(const Batch *batch, Result *result, cuflame_error cause)
{
    const cuflame_error *loss = cuflame_result_state_loss(result->render);
    if (loss && loss->status != cause.status)
        strings_add(&result->warnings, copy_text(loss->message));
    bool has_limit = batch->settings.lengthy.memory > 0;
    uint64_t mebibytes = has_limit ? bytes_of_batch(batch, result) >> 20 : 0;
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
    cuflame_dispatch asked = result->settings.dispatch;
    cuflame_dispatch used = cuflame_result_status(result->render).dispatch;
    if (asked == CUFLAME_DISPATCH_AUTO || asked == used)
        return;
    char *warning =
        format_text("--dispatch %s has no effect on %s, which used %s", dispatch_name(asked),
                    result_device(result)->name, dispatch_name(used));
    if (batch->has_warned_of_dispatch)
        result_warn_unseen(result, warning);
    else
        strings_add(&result->warnings, warning);
    batch->has_warned_of_dispatch = true;
}

static void warn_of_other_sampler(Result *result)
{
    cuflame_sampler_status used = cuflame_result_sampler(result->render);
    if (result->settings.sampler == CUFLAME_SAMPLER_AIMED && used.reason)
        strings_add(&result->warnings,
                    format_text("--sampler aimed has no effect: %s", used.reason));
}

static void warn_of_view(const Batch *batch, Result *result)
{
    if (batch->settings.overrides.auto_expose && cuflame_result_density_factor(result->render) == 0)
        strings_add(&result->warnings, copy_text(AUTO_EXPOSE_IN_VAIN));
    if (cuflame_flame_is_past_precision(result->flame))
        strings_add(&result->warnings,
                    copy_text("the view is past the limit of double precision, so rounding shows "
                              "as stripes or dots; zoom out, or take fewer pixels"));
}

bool picture_make(Batch *batch, Result *result, TurnWaiter *wait_turn, void *user)
{
    StripOutput output = {batch, result, wait_turn, .user = user};
    cuflame_request *request = picture_request(&output);
    cuflame_error error;
    bool made = cuflame_request_run(request, batch->devices, &result->render, &error);
    cuflame_request_free(request);
    bool is_finished = cuflame_result_is_finished(allocated(result->render));
    if (!is_finished && error.status == CUFLAME_CANCELLED)
        keep_picture_so_far(&output);
    strip_output_close(&output);
    result_note_exposure(result);
    note_outcome(batch, result);
    if (!is_finished) {
        explain_failure(batch, result, error);
        return false;
    }
    warn_of_other_dispatch(batch, result);
    warn_of_other_sampler(result);
    warn_of_view(batch, result);
    result->error.status = CUFLAME_OK;
    result_add_failure(result, cuflame_result_state_loss(result->render));
    result_add_failure(result, cuflame_result_rows_loss(result->render));
    return made;
}

bool picture_make_thumbnail(Batch *batch, Result *result)
{
    cuflame_flame *small = thumbnail_flame(result->flame, contact_sheet_cell_size(batch->sheet));
    cuflame_request *request = request_new(&result->settings);
    cuflame_request_set_flame(request, small);
    cuflame_request_set_auto_exposure(request, batch->settings.overrides.auto_expose);
    cuflame_request_set_memory_limit(request, memory_for_picture(batch, result));
    bool made = cuflame_request_run(request, batch->devices, &result->thumbnail, &result->error);
    cuflame_request_free(request);
    cuflame_flame_free(small);
    return made;
}

void picture_warn_if_blank(Result *result)
{
    cuflame_blank blank;
    if (result->render && cuflame_result_is_finished(result->render) && !interrupted() &&
        cuflame_flame_explain_sampled(result->flame, result_image(result),
                                      cuflame_result_sampler(result->render).sampler, &blank,
                                      NULL) &&
        blank.reason != CUFLAME_NOT_BLANK)
        strings_add(&result->warnings, copy_text(blank.message));
}

bool picture_deliver(const Batch *batch, Result *result)
{
    const BatchSteps *steps = batch->steps;
    const char *path = result->partial_output ? result->partial_output : result->assignment->output;
    if (!result->partial_output)
        picture_warn_of_overwriting(batch, result); /* another run may have come between */
    const cuflame_image *image = result_image(result);
    cuflame_error error;
    cuflame_writer *writer =
        steps->take_rows ? NULL : picture_open_writer(batch, result, path, &error);
    bool delivered = steps->take_rows ? steps->take_rows(steps->user, image, &error)
                                      : writer && cuflame_writer_add(writer, image, &error);
    cuflame_writer_free(writer);
    if (!delivered && result->partial_output) {
        forget_partial_output(result, &error);
        fail_interrupted(result, &result->error);
    } else if (!delivered) {
        result_add_failure(result, &error);
    }
    return delivered;
}
