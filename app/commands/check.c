/* `cuflame check`: what is in some files and what cannot be rendered, without rendering. */
#include "allocation.h"
#include "inputs.h"
#include "json.h"
#include "message.h"
#include "string_list.h"
#include "utf8.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Picking picking;
    bool json, quiet;
    size_t checked, failed;
} Check;

static const Option CHECK_OPTIONS[] = {{"quiet", NULL, "list only what fails or has a warning",
                                        .parse = parse_flag, .offset = offsetof(Check, quiet),
                                        .letter = 'q'},
                                       {0}};

/* Takes over `text`. */
static void print_line(char *text)
{
    char *clean = text_cleaned(text, "", '?', SIZE_MAX);
    puts(clean);
    free(clean);
    free(text);
}

static double samples_of(cuflame_flame *flame)
{
    return cuflame_flame_samples(flame, cuflame_flame_sampling(flame)->quality);
}

/* The quality alone would hide what a zoom costs. */
static char *describe_zoom(cuflame_flame *flame)
{
    double zoom = cuflame_flame_camera(flame)->zoom;
    return zoom == 0 ? copy_text("")
                     : format_text(", zoom %g: %.*g times the samples, %.2g in all", zoom,
                                   zoom > 4 ? 7 : 3, pow(4, zoom), samples_of(flame));
}

static void print_entry(const char *file, int index, const cuflame_entry *entry)
{
    char *label = flame_label(file, index, entry->name);
    if (entry->error) {
        print_line(format_text("%s: cannot be rendered: %s", label, entry->error));
    } else {
        const cuflame_camera *camera = cuflame_flame_camera(entry->flame);
        char *zoom = describe_zoom(entry->flame);
        print_line(format_text("%s: ok, %s, %dx%d, quality %g%s", label, entry->dialect,
                               camera->width, camera->height,
                               cuflame_flame_sampling(entry->flame)->quality, zoom));
        free(zoom);
    }
    for (int i = 0; i < entry->warning_count; i++)
        print_line(format_text("    warning: %s", entry->warnings[i]));
    free(label);
}

static void print_json(const char *file, int index, const cuflame_entry *entry)
{
    Json json = {0};
    json_begin_object(&json, NULL);
    json_flame(&json, file, index, entry->name);
    json_text(&json, "status", entry->error ? "failed" : "ok");
    if (entry->error)
        json_text(&json, "error", entry->error);
    if (index >= 0) {
        json_number(&json, "line", entry->line);
        json_text(&json, "dialect", entry->dialect);
    }
    if (entry->flame) {
        json_number(&json, "width", cuflame_flame_camera(entry->flame)->width);
        json_number(&json, "height", cuflame_flame_camera(entry->flame)->height);
        json_number(&json, "quality", cuflame_flame_sampling(entry->flame)->quality);
        json_number(&json, "supersample", cuflame_flame_sampling(entry->flame)->supersample);
        json_number(&json, "zoom", cuflame_flame_camera(entry->flame)->zoom);
        json_count(&json, "samples", (uint64_t)llround(samples_of(entry->flame)));
    }
    json_texts(&json, "warnings", entry->warnings, (size_t)entry->warning_count);
    json_end_object(&json);
}

/* Whether whoever reads the messages sees the results too. */
static bool results_go_with_messages(void)
{
    struct stat results, messages;
    return fstat(STDOUT_FILENO, &results) == 0 && fstat(STDERR_FILENO, &messages) == 0 &&
           results.st_dev == messages.st_dev && results.st_ino == messages.st_ino;
}

/* Opening a state reads only its head. */
static bool check_histogram(const char *path, cuflame_error *error)
{
    if (!can_be_read_again(path) || !cuflame_file_is_state(path))
        return true;
    cuflame_state *state = cuflame_state_open(path, error);
    bool is_whole = state && cuflame_state_verify(state, error);
    cuflame_state_free(state);
    return is_whole;
}

static bool check_flame(void *user, const Visit *visit)
{
    Check *check = user;
    cuflame_entry entry = visit->entry;
    cuflame_error error;
    if (entry.flame && (!cuflame_flame_check(entry.flame, &error) ||
                        (visit->flame_count == 1 && !check_histogram(visit->file, &error))))
        entry.error = error.message;
    check->checked++;
    check->failed += entry.error != NULL;
    if (check->json)
        print_json(visit->file, visit->index, &entry);
    else if (!check->quiet || entry.error || entry.warning_count > 0)
        print_entry(visit->file, visit->index, &entry);
    if (entry.error && !results_go_with_messages())
        message_about_entry(visit->file, visit->index, &entry);
    return flush_results();
}

static int run(const Command *command, int argc, char **argv)
{
    Check check = {0};
    const OptionGroup groups[] = {{"Options", PICKING_OPTIONS, &check.picking},
                                  {NULL, JSON_OPTION, &check.json},
                                  {NULL, CHECK_OPTIONS, &check},
                                  {0}};
    Operands files = options_parse(command, groups, argc, argv);
    if (files.count == 0)
        usage_error(command, "name a flame file to check");
    Strings paths = inputs_list(files);
    inputs_visit(&paths, &check.picking, check_flame, &check);
    strings_free(&paths);
    if (flush_results() && !check.quiet && check.checked > 1)
        message("%zu can be rendered, %zu cannot", check.checked - check.failed, check.failed);
    return check.failed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

const Command command_check = {
    .name = "check",
    .usage = "[OPTION]... FILE...",
    .summary = "Say what is in flame files, and what cannot be rendered",
    .details = "A FILE is a flame file, a folder of them, a PNG that holds its flame,\n"
               "a saved state, or - for standard input. The exit status is 1 if any flame\n"
               "cannot be rendered.\n",
    .run = run};
