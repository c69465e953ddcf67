#include "result.h"

#include "engine.h"
#include "json.h"
#include "message.h"

#include <math.h>
#include <stdlib.h>

static char *label_of(const Job *job)
{
    return job->is_frame ? format_text("%s: frame %d", job->file, job->frame)
                         : flame_label(job->file, job->index, job->name);
}

static void print_new_warnings(const Result *result)
{
    char *label = label_of(result->job);
    for (size_t i = result->warnings_shown; i < result->warnings.count; i++)
        message("%s: warning: %s", label, result->warnings.items[i]);
    free(label);
}

void result_warn_now(Result *result, char *text)
{
    strings_add(&result->warnings, text);
    print_new_warnings(result);
    result->warnings_shown = result->warnings.count;
}

void result_warn_unseen(Result *result, char *text)
{
    print_new_warnings(result);
    strings_add(&result->warnings, text);
    result->warnings_shown = result->warnings.count;
}

void result_add_failure(Result *result, const cuflame_error *cause)
{
    if (cause->status == CUFLAME_OK)
        return;
    if (result->error.status != CUFLAME_OK)
        strings_add(&result->warnings, copy_text(result->error.message));
    result->error = *cause;
}

bool result_resume_saved_state(Result *result, cuflame_error *error)
{
    const char *path = result->job->state_output;
    cuflame_error cause;
    cuflame_state_free(result->state);
    result->state = cuflame_state_open(path, &cause);
    return result->state || set_error(error, cause.status, "%s: %s", path, cause.message);
}

bool result_end_save(Result *result, StateSave *save, bool was_written, cuflame_error *error)
{
    char *warning;
    result->has_saved_state = state_save_end(save, was_written, &warning, error);
    if (warning)
        result_warn_now(result, warning);
    return result->has_saved_state;
}

static double to_microseconds(double seconds)
{
    return round(seconds * 1e6) / 1e6;
}

static void print_outcome(Json *json, const cuflame_outcome *outcome)
{
    static const char *const STOPS[] = {"quality", "time", "noise"};
    json_text(json, "stopped_by", STOPS[outcome->stop]);
    json_number(json, "quality", outcome->quality);
    if (outcome->noise >= 0)
        json_number(json, "noise", outcome->noise);
}

static void print_render(Json *json, const Result *result)
{
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    json_number(json, "width", camera->width);
    json_number(json, "height", camera->height);
    json_text(json, "device", result->device.name);
    json_text(json, "dispatch", dispatch_name(result->status.dispatch));
    json_text(json, "precision", precision_name(result->status.precision));
    json_count(json, "seed", result->options.seed);
    json_count(json, "samples", result->status.samples);
    json_number(json, "iterate_seconds", to_microseconds(result->status.iterate_seconds));
    json_number(json, "develop_seconds", to_microseconds(result->status.develop_seconds));
    if (result->strips > 0)
        json_number(json, "strips", result->strips);
    if (result->had_goal)
        print_outcome(json, &result->outcome);
}

static void print_json(const Result *result)
{
    static const char *const KINDS[] = {"ok", "skipped", "failed"};
    const Job *job = result->job;
    Json json = {0};
    json_begin_object(&json, NULL);
    json_flame(&json, job->file, job->index, job->name);
    if (job->is_frame)
        json_number(&json, "frame", job->frame);
    json_text(&json, "status", KINDS[result->kind]);
    if (result->kind == RESULT_FAILED)
        json_text(&json, "error", result->error.message);
    else
        json_text(&json, "output", job->output);
    if (result->partial_output)
        json_text(&json, "partial_output", result->partial_output);
    if (result->has_saved_state)
        json_text(&json, "state", job->state_output);
    if (*result->device.name)
        print_render(&json, result);
    json_number(&json, "total_seconds", to_microseconds(seconds_now() - result->started));
    json_texts(&json, "warnings", (const char *const *)result->warnings.items,
               result->warnings.count);
    json_end_object(&json);
}

void result_report(const Result *result, bool json)
{
    print_new_warnings(result);
    if (result->kind == RESULT_FAILED) {
        char *label = label_of(result->job);
        message("%s: %s", label, result->error.message);
        free(label);
    }
    if (json) {
        progress_clear();
        print_json(result);
        flush_results();
    }
}

void result_free(Result *result)
{
    strings_free(&result->warnings);
    cuflame_flame_free(result->flame);
    cuflame_flame_free(result->original);
    cuflame_state_free(result->state);
    cuflame_image_free(result->image);
    cuflame_image_free(result->preview);
    free(result->partial_output);
    *result = (Result){0};
}
