/* `cuflame analyze`: the mathematics of a flame. */
#include "allocation.h"
#include "analysis_report.h"
#include "inputs.h"
#include "message.h"
#include "overrides.h"
#include "render_settings.h"
#include "string_list.h"
#include "utf8.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Picking picking;
    Overrides overrides;
    RenderSettings settings;
    bool json;
    cuflame_device_choice *devices;
    size_t printed;
    bool failed;
} Run;

typedef struct {
    const cuflame_flame *flame;
    cuflame_analysis *analysis;
    cuflame_device_info device;
} Measurement;

static bool measure_on(void *user, cuflame_device *device, cuflame_error *error)
{
    Measurement *measurement = user;
    measurement->device = *cuflame_device_describe(device);
    measurement->analysis = cuflame_flame_analyze(device, measurement->flame, error);
    return measurement->analysis != NULL;
}

static void print_json(const Visit *visit, const Measurement *measurement)
{
    const cuflame_analysis *analysis = measurement->analysis;
    const cuflame_entry *entry = &visit->entry;
    Json json = {0};
    json_begin_object(&json, NULL);
    json_flame(&json, visit->file, visit->index, entry->name);
    json_text(&json, "status", analysis ? "ok" : "failed");
    if (analysis) {
        json_text(&json, "device", measurement->device.name);
        analysis_print_json(&json, analysis);
    } else {
        json_text(&json, "error", entry->error);
    }
    json_texts(&json, "warnings", entry->warnings, (size_t)entry->warning_count);
    json_end_object(&json);
}

static void print_table(Run *run, const Visit *visit, const cuflame_analysis *analysis)
{
    char *label = flame_label(visit->file, visit->index, visit->entry.name);
    char *title = text_cleaned(label, "", '?', SIZE_MAX);
    printf("%s%s\n\n", run->printed++ > 0 ? "\n" : "", title);
    analysis_print_table(analysis);
    free(title);
    free(label);
}

/* Returns the entry's new list of warnings, to be freed, or NULL. */
static const char **warn_of_layers(cuflame_entry *entry)
{
    if (cuflame_flame_visible_layers(entry->flame) <= 1)
        return NULL;
    const char **warnings = allocated(calloc((size_t)entry->warning_count + 1, sizeof *warnings));
    for (int i = 0; i < entry->warning_count; i++)
        warnings[i] = entry->warnings[i];
    warnings[entry->warning_count++] =
        "the shape and the xforms are those of the first visible layer";
    entry->warnings = warnings;
    return warnings;
}

static bool analyze(void *user, const Visit *visit)
{
    Run *run = user;
    cuflame_flame *flame = visit->entry.flame;
    cuflame_error error;
    Measurement measurement = {.flame = flame};
    if (flame && overrides_apply(&run->overrides, flame, &error))
        cuflame_device_choice_use(run->devices, measure_on, &measurement, &error);
    cuflame_analysis *analysis = measurement.analysis;
    Visit outcome = *visit;
    if (flame && !analysis)
        outcome.entry.error = error.message;
    run->failed |= !analysis;
    const char **warnings = analysis ? warn_of_layers(&outcome.entry) : NULL;

    message_about_entry(outcome.file, outcome.index, &outcome.entry);
    if (run->json)
        print_json(&outcome, &measurement);
    else if (analysis)
        print_table(run, &outcome, analysis);
    free(warnings);
    cuflame_analysis_free(analysis);
    return flush_results();
}

static int run_command(const Command *command, int argc, char **argv)
{
    Run run = {.picking.replaced = CUFLAME_REPLACE_QUALITY}; /* no figure depends on it */
    const OptionGroup groups[] = {{"Options", PICKING_OPTIONS, &run.picking},
                                  {NULL, SET_OPTION, &run.overrides},
                                  {NULL, DEVICE_OPTIONS, &run.settings},
                                  {NULL, JSON_OPTION, &run.json},
                                  {0}};
    Operands files = options_parse(command, groups, argc, argv);
    if (files.count == 0)
        usage_error(command, "name a flame file to analyze");
    run.picking.replaced |= overrides_replaced(&run.overrides);
    run.devices = devices_open(&run.settings);
    Strings paths = inputs_list(files);
    inputs_visit(&paths, &run.picking, analyze, &run);
    strings_free(&paths);
    cuflame_device_choice_free(run.devices);
    return run.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

const Command command_analyze = {
    .name = "analyze",
    .usage = "[OPTION]... FILE...",
    .summary = "Measure a flame: stretch, Lyapunov exponent, dimension, bounds, overlaps",
    .details = "Xforms count from 0. Lengths are in the flame's units, and angles in degrees.\n"
               "A figure that no sampled point bears on is - in the table and null in JSON.\n",
    .run = run_command};
