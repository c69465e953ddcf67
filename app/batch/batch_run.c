#include "batch_run.h"

#include "allocation.h"
#include "batch_names.h"
#include "clock.h"
#include "failure.h"
#include "foresight.h"
#include "interrupt.h"
#include "message.h"
#include "picture.h"
#include "picture_file.h"
#include "provenance.h"
#include "sheet_labels.h"
#include "skipping.h"
#include "string_list.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The second half of an assignment, which runs beside the first half of the next. */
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
        result->assignment->is_frame)
        return;
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    const cuflame_outcome *outcome = cuflame_result_outcome(result->render);
    int strips = cuflame_result_strips(result->render);
    char note[80] = "";
    if (strips > 1)
        snprintf(note, sizeof note, ", in %d strips", strips);
    else if (result->had_goal && outcome->noise >= 0)
        snprintf(note, sizeof note, ", to quality %.5g and noise %.2f", outcome->quality,
                 outcome->noise);
    else if (result->had_goal)
        snprintf(note, sizeof note, ", to quality %.5g", outcome->quality);
    char *label = variant_label(&result->assignment->variant, true);
    message("%s: %s%s%dx%d in %.2f s on %s%s", result->assignment->output, label,
            *label ? ", " : "", camera->width, camera->height, seconds_now() - result->started,
            result_device(result)->name, note);
    free(label);
}

static void *finish(void *argument)
{
    Finisher *finisher = argument;
    Batch *batch = finisher->batch;
    Result *result = &finisher->result;
    picture_warn_if_blank(result);
    if (result_image(result) && !picture_deliver(batch, result)) {
        result->kind = RESULT_FAILED;
        finisher->ends_batch |= batch->has_one_output;
    }
    /* A video must not go on with a frame missing. */
    finisher->ends_batch |= batch->steps->take_rows && result->kind == RESULT_FAILED;
    result_report(result, batch->settings.json);
    announce(batch, result);
    if (batch->sheet)
        sheet_add_result(batch->sheet, result);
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
        result_image(&result) && pthread_create(&finisher->thread, NULL, finish, finisher) == 0;
    if (!finisher->is_running)
        finish(finisher);
    return finisher->is_running || !finisher->ends_batch;
}

static void make_thumbnail(Batch *batch, Result *result)
{
    if (!(result->flame || batch_load(batch, result)) || !picture_make_thumbnail(batch, result))
        strings_add(&result->warnings,
                    format_text("not on the contact sheet: %s", result->error.message));
}

static bool wait_turn(void *user)
{
    Finisher *finisher = user;
    wait_for(finisher);
    return !finisher->ends_batch;
}

static Standing load_assignment(Skipping *skipping, Assignment *assignment, Result *result)
{
    if (assignment->error) {
        set_error(&result->error, CUFLAME_BAD_INPUT, "%s", assignment->error);
        return STANDING_FAILED_TO_LOAD;
    }
    if (skipping->batch->settings.skip_existing)
        return skipping_look(skipping, assignment, result);
    return batch_load(skipping->batch, result) ? STANDING_LOADED : STANDING_FAILED_TO_LOAD;
}

static Result begin_result(Finisher *finisher, Skipping *skipping, Assignment *assignment)
{
    Batch *batch = finisher->batch;
    Result result = {.assignment = assignment,
                     .kind = RESULT_FAILED,
                     .started = seconds_now(),
                     .settings = batch->settings.render};
    /* Where memory is short, the picture before must be written and gone first. */
    if (batch->settings.lengthy.memory > 0)
        wait_for(finisher);
    Standing standing = load_assignment(skipping, assignment, &result);
    if (standing == STANDING_DONE)
        result.kind = RESULT_SKIPPED;
    else if (standing == STANDING_LOADED && picture_prepare(batch, &result) &&
             picture_make(batch, &result, wait_turn, finisher))
        result.kind = RESULT_OK;
    batch->passed_over += !result_device(&result);
    if (batch->sheet && result.kind != RESULT_FAILED && !result_image(&result))
        make_thumbnail(batch, &result);
    return result;
}

/* A shard takes every N-th assignment, which spreads runs of slow ones. */
static void run_share(Batch *batch)
{
    Shard shard = batch->settings.shard;
    size_t first = (size_t)shard.index, step = shard.count ? (size_t)shard.count : 1;
    batch->share_size = (batch->assignments.count + step - 1 - first) / step;
    batch->sheet = batch->settings.contact_sheet ? sheet_for_batch(batch) : NULL;
    Finisher finisher = {.batch = batch};
    Skipping skipping = {.batch = batch};
    Foresight foresight = foresight_open(batch, first, step);
    for (size_t i = first; i < batch->assignments.count && !interrupted(); i += step) {
        batch->begun++;
        foresight_advance(&foresight, i);
        if (!hand_over(&finisher, begin_result(&finisher, &skipping, &batch->assignments.items[i])))
            break;
    }
    foresight_close(&foresight);
    /* Slow on a GPU, so it is done beside the last write. */
    cuflame_device_choice_free(batch->devices);
    batch->devices = NULL;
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
        if (batch->settings.sheet_only && !sheet_failed)
            notice("the contact sheet is %s", sheet_path);
        print_summary(batch);
    }
    free(sheet_path);
    batch_close(batch);
    if (interrupted())
        return EXIT_INTERRUPTED;
    bool failed = sheet_failed || batch->counts[RESULT_FAILED] > 0 || count_left(batch) > 0;
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
