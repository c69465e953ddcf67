#include "batch_run.h"

#include "batch_names.h"
#include "interrupt.h"
#include "message.h"
#include "picture.h"
#include "picture_file.h"
#include "provenance.h"
#include "skipping.h"
#include "thumbnail.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    picture_warn_if_blank(result);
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
    if (!finisher->is_running)
        return;
    interrupts_await_reader(finisher->batch->is_streaming);
    pthread_join(finisher->thread, NULL);
    interrupts_await_reader(false);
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
    return finisher->is_running || !finisher->ends_batch;
}

static void make_preview(Batch *batch, Result *result)
{
    if (result->flame || batch_load(batch, result))
        result->preview = thumbnail_render(&batch->engine, result->flame, &result->options,
                                           contact_sheet_cell_size(batch->sheet), &result->error);
    if (!result->preview)
        strings_add(&result->warnings,
                    format_text("not on the contact sheet: %s", result->error.message));
}

static bool wait_turn(void *user)
{
    Finisher *finisher = user;
    wait_for(finisher);
    return !finisher->ends_batch;
}

static JobStanding load_job(Skipping *skipping, Job *job, Result *result)
{
    if (job->error) {
        set_error(&result->error, CUFLAME_BAD_INPUT, "%s", job->error);
        return JOB_FAILED_TO_LOAD;
    }
    if (skipping->batch->settings.skip_existing)
        return skipping_look(skipping, job, result);
    return batch_load(skipping->batch, result) ? JOB_IS_LOADED : JOB_FAILED_TO_LOAD;
}

static Result begin_result(Finisher *finisher, Skipping *skipping, Job *job)
{
    Batch *batch = finisher->batch;
    Result result = {.job = job,
                     .kind = RESULT_FAILED,
                     .started = seconds_now(),
                     .options = engine_render_options(&batch->settings.engine)};
    /* Where memory is short, the picture before must be written and gone first. */
    if (batch->settings.lengthy.memory > 0)
        wait_for(finisher);
    JobStanding standing = load_job(skipping, job, &result);
    if (standing == JOB_IS_DONE)
        result.kind = RESULT_SKIPPED;
    else if (standing == JOB_IS_LOADED && picture_prepare(batch, &result) &&
             picture_make(batch, &result, wait_turn, finisher))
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
    Skipping skipping = {.batch = batch};
    for (size_t i = first; i < batch->jobs.count && !interrupted(); i += step) {
        batch->begun++;
        if (!hand_over(&finisher, begin_result(&finisher, &skipping, &batch->jobs.items[i])))
            break;
    }
    engine_close(&batch->engine); /* slow on a GPU, so it is done beside the last write */
    wait_for(&finisher);
    skipping_free(&skipping);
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
    const char *video = batch->steps->take_rows ? batch->settings.destination.path : NULL;
    message("%s%s%zu rendered, %zu skipped, %zu failed%s, in %.1f s", video ? video : "",
            video ? ": " : "", counts[RESULT_OK], counts[RESULT_SKIPPED], counts[RESULT_FAILED],
            left ? left : "", seconds_now() - batch->started);
    free(left);
}

static bool check_sheet(const char *path)
{
    cuflame_error error;
    bool can_be_written = cuflame_writer_check(path, 1, 1, CUFLAME_RGB8, NULL, &error);
    if (!can_be_written)
        message("%s", error.message);
    return can_be_written;
}

static bool save_sheet(const ContactSheet *sheet, const char *path)
{
    char *warning = provenance_warning(path, NULL);
    if (warning)
        message("warning: the contact sheet is %s", warning);
    free(warning);
    cuflame_error error;
    bool saved = contact_sheet_save(sheet, path, &error);
    if (!saved)
        message("%s", error.message);
    return saved;
}

int batch_run(Batch *batch, const BatchSteps *steps)
{
    batch->steps = steps;
    char *sheet_path = batch_name_outputs(batch);
    bool sheet_failed = sheet_path && !check_sheet(sheet_path);
    if (!sheet_failed) {
        interrupts_catch();
        run_share(batch);
        sheet_failed = sheet_path && !save_sheet(batch->sheet, sheet_path);
        print_summary(batch);
    }
    free(sheet_path);
    batch_close(batch);
    if (interrupted())
        return EXIT_INTERRUPTED;
    bool failed = sheet_failed || batch->counts[RESULT_FAILED] > 0 || count_left(batch) > 0;
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
