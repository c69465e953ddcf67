#include "result.h"

#include "allocation.h"
#include "json.h"
#include "message.h"

#include <math.h>
#include <stdlib.h>

const cuflame_image *result_image(const Result *result)
{
    return result->render ? cuflame_result_image(result->render) : NULL;
}

const cuflame_device_info *result_device(const Result *result)
{
    return result->render ? cuflame_result_device(result->render) : NULL;
}

void result_note_exposure(Result *result)
{
    double chosen = result->render ? cuflame_result_density_factor(result->render) : 0;
    if (chosen > 0)
        *cuflame_flame_density_factor(result->flame) = chosen;
}

static char *label_of(const Assignment *assignment)
{
    return assignment->is_frame
               ? format_text("%s: frame %d", assignment->file, assignment->frame)
               : flame_label(assignment->file, assignment->index, assignment->name);
}

static void print_new_warnings(const Result *result)
{
    char *label = label_of(result->assignment);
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
    if (!cause)
        return;
    if (result->error.status != CUFLAME_OK)
        strings_add(&result->warnings, copy_text(result->error.message));
    result->error = *cause;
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

static void print_sampler(Json *json, const cuflame_result *render)
{
    cuflame_sampler_status used = cuflame_result_sampler(render);
    const cuflame_density *density = cuflame_result_density(render);
    json_text(json, "sampler", sampler_name(used.sampler));
    if (used.reason)
        json_text(json, "sampler_reason", used.reason);
    if (density)
        json_number(json, "on_screen", density->on_screen);
}

static void print_render(Json *json, const Result *result)
{
    const cuflame_camera *camera = cuflame_flame_camera(result->flame);
    cuflame_render_status status = cuflame_result_status(result->render);
    int strips = cuflame_result_strips(result->render);
    json_number(json, "width", camera->width);
    json_number(json, "height", camera->height);
    json_text(json, "device", result_device(result)->name);
    json_text(json, "dispatch", dispatch_name(status.dispatch));
    json_text(json, "precision", precision_name(status.precision));
    print_sampler(json, result->render);
    json_count(json, "seed", render_seed(&result->settings));
    json_count(json, "samples", status.samples);
    json_number(json, "iterate_seconds", to_microseconds(status.iterate_seconds));
    json_number(json, "develop_seconds", to_microseconds(status.develop_seconds));
    if (cuflame_result_density_factor(result->render) > 0) {
        json_number(json, "brightness", cuflame_flame_tone(result->flame)->brightness);
        json_number(json, "density_factor", cuflame_result_density_factor(result->render));
    }
    if (strips > 0)
        json_number(json, "strips", strips);
    if (result->had_goal)
        print_outcome(json, cuflame_result_outcome(result->render));
}

static void print_json(const Result *result)
{
    static const char *const KINDS[] = {"ok", "skipped", "failed"};
    const Assignment *assignment = result->assignment;
    Json json = {0};
    json_begin_object(&json, NULL);
    json_flame(&json, assignment->file, assignment->index, assignment->name);
    if (assignment->is_frame)
        json_number(&json, "frame", assignment->frame);
    variant_print_json(&assignment->variant, &json);
    json_text(&json, "status", KINDS[result->kind]);
    if (result->kind == RESULT_FAILED)
        json_text(&json, "error", result->error.message);
    else
        json_text(&json, "output", assignment->output);
    if (result->partial_output)
        json_text(&json, "partial_output", result->partial_output);
    if (result->render && cuflame_result_has_saved_state(result->render))
        json_text(&json, "state", assignment->state_output);
    if (result_device(result))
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
        char *label = label_of(result->assignment);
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
    cuflame_result_free(result->render);
    cuflame_result_free(result->thumbnail);
    free(result->partial_output);
    *result = (Result){0};
}
