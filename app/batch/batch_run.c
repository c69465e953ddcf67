#include "batch_run.h"

#include "batch_names.h"
#include "interrupt.h"
#include "message.h"
#include "picture.h"
#include "thumbnail.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The second half of a job, which runs beside the first half of the next. */
typedef struct {
    Batch *batch;
    Result result;
    pthread_t thread;
    bool is_running;
    bool ends_batch;
} Finisher;

static void announce(const Batch *batch, const Result *result)
{
    if (result->kind != RESULT_OK || batch->settings.quiet || batch->has_one_output ||
        result->job->is_frame)
        return;
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    char note[80] = "";
    if (result->strips > 1)
        snprintf(note, sizeof note, ", in %d strips", result->strips);
    else if (result->had_goal && result->outcome.noise >= 0)
        snprintf(note, sizeof note, ", to quality %.5g and noise %.2f", result->outcome.quality,
                 result->outcome.noise);
    else if (result->had_goal)
        snprintf(note, sizeof note, ", to quality %.5g", result->outcome.quality);
    message("%s: %dx%d in %.2f s on %s%s", result->job->output, camera->width, camera->height,
            seconds_now() - result->started, result->device.name, note);
}

static void add_to_sheet(ContactSheet *sheet, const Result *result)
{
    const Job *job = result->job;
    char *place = job->is_frame    ? format_text("frame %d", job->frame)
                  : job->index < 0 ? copy_text(basename(job->file))
                  : strcmp(job->file, "-") == 0
                      ? format_text("#%d", job->index)
                      : format_text("#%d %s", job->index, basename(job->file));
    contact_sheet_add(sheet, result->image ? result->image : result->preview,
                      job->name ? job->name : "", place);
    free(place);
}

static void *finish(void *argument)
{
    Finisher *finisher = argument;
    Batch *batch = finisher->batch;
    Result *result = &finisher->result;
    if (result->image && !picture_deliver(batch, result)) {
        result->kind = RESULT_FAILED;
        finisher->ends_batch |= batch->has_one_output;
    }
    /* A video must not go on with a frame missing. */
    finisher->ends_batch |= batch->steps->take_rows && result->kind == RESULT_FAILED;
    result_report(result, batch->settings.json);
    announce(batch, result);
    if (batch->sheet)
        add_to_sheet(batch->sheet, result);
    batch->counts[result->kind]++;
    result_free(result);
    return NULL;
}

static void wait_for(Finisher *finisher)
{
    if (finisher->is_running)
        pthread_join(finisher->thread, NULL);
    finisher->is_running = false;
}

/* False if the batch is to end. */
static bool hand_over(Finisher *finisher, Result result)
{
    wait_for(finisher);
    if (finisher->ends_batch) {
        result_free(&result);
        return false;
    }
    finisher->result = result;
    finisher->is_running =
        result.image && pthread_create(&finisher->thread, NULL, finish, finisher) == 0;
    if (!finisher->is_running)
        finish(finisher);
    return true;
}

static void make_preview(Batch *batch, Result *result)
{
    if (result->flame || batch->steps->load(batch->steps->user, result))
        result->preview = thumbnail_render(&batch->engine, result->flame, &result->options,
                                           contact_sheet_cell_size(batch->sheet), &result->error);
    if (!result->preview)
        strings_add(&result->warnings,
                    format_text("not on the contact sheet: %s", result->error.message));
}

static bool is_done_already(const Batch *batch, const Job *job)
{
    struct stat facts;
    return batch->settings.skip_existing && !cuflame_file_is_stream(job->output) &&
           stat(job->output, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size > 0 &&
           (!job->state_output || cuflame_file_is_state(job->state_output));
}

/* Where memory is short, the picture before must be written and gone first. */
static bool render_job(Finisher *finisher, Result *result)
{
    Batch *batch = finisher->batch;
    if (batch->settings.lengthy.memory > 0)
        wait_for(finisher);
    if (!picture_prepare(batch, result))
        return false;
    PictureOutcome outcome = picture_make(batch, result);
    if (outcome != PICTURE_NEEDS_STRIPS)
        return outcome == PICTURE_MADE;
    wait_for(finisher);
    return !finisher->ends_batch && picture_print(batch, result);
}

static Result begin_result(Finisher *finisher, const Job *job)
{
    Batch *batch = finisher->batch;
    Result result = {.job = job,
                     .kind = RESULT_FAILED,
                     .started = seconds_now(),
                     .options = engine_render_options(&batch->settings.engine)};
    if (job->error)
        set_error(&result.error, CUFLAME_BAD_INPUT, "%s", job->error);
    else if (is_done_already(batch, job))
        result.kind = RESULT_SKIPPED;
    else if (render_job(finisher, &result))
        result.kind = RESULT_OK;
    batch->passed_over += !*result.device.name;
    if (batch->sheet && result.kind != RESULT_FAILED && !result.image)
        make_preview(batch, &result);
    return result;
}

/* A shard takes every N-th job, which spreads runs of slow ones. */
static void run_share(Batch *batch)
{
    Shard shard = batch->settings.shard;
    size_t first = (size_t)shard.index, step = shard.count ? (size_t)shard.count : 1;
    batch->share_size = (batch->jobs.count + step - 1 - first) / step;
    batch->sheet = batch->settings.contact_sheet ? contact_sheet_new(batch->share_size) : NULL;
    Finisher finisher = {.batch = batch};
    for (size_t i = first; i < batch->jobs.count && !interrupted(); i += step) {
        batch->begun++;
        if (!hand_over(&finisher, begin_result(&finisher, &batch->jobs.items[i])))
            break;
    }
    engine_close(&batch->engine); /* slow on a GPU, so it is done beside the last write */
    wait_for(&finisher);
    progress_clear();
}

static size_t count_left(const Batch *batch)
{
    const size_t *counts = batch->counts;
    return batch->share_size - counts[RESULT_OK] - counts[RESULT_SKIPPED] - counts[RESULT_FAILED];
}

static void print_summary(const Batch *batch)
{
    const size_t *counts = batch->counts;
    if (batch->settings.quiet || (batch->share_size == 1 && counts[RESULT_SKIPPED] == 0))
        return;
    char *left = count_left(batch) ? format_text(", %zu not begun", count_left(batch)) : NULL;
    message("%zu rendered, %zu skipped, %zu failed%s, in %.1f s", counts[RESULT_OK],
            counts[RESULT_SKIPPED], counts[RESULT_FAILED], left ? left : "",
            seconds_now() - batch->started);
    free(left);
}

int batch_run(Batch *batch, const BatchSteps *steps)
{
    batch->steps = steps;
    interrupts_catch();
    char *sheet_path = batch_name_outputs(batch);
    run_share(batch);
    cuflame_error error;
    bool sheet_failed = sheet_path && !contact_sheet_save(batch->sheet, sheet_path, &error);
    if (sheet_failed)
        message("%s", error.message);
    print_summary(batch);
    free(sheet_path);
    batch_close(batch);
    if (interrupted())
        return EXIT_INTERRUPTED;
    bool failed = sheet_failed || batch->counts[RESULT_FAILED] > 0 || count_left(batch) > 0;
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
