#include "batch_names.h"

#include "allocation.h"

#include <stdlib.h>
#include <string.h>

static void protect_inputs(Batch *batch)
{
    const Assignment *assignments = batch->assignments.items;
    for (size_t i = 0; i < batch->assignments.count; i++)
        if (i == 0 || assignments[i].file != assignments[i - 1].file)
            names_protect(&batch->names, assignments[i].file);
    names_protect_palettes(&batch->names, batch->settings.overrides.palette.text);
    names_protect_palettes(&batch->names, batch->settings.variants.palettes_text);
}

/* Each shard has its own. */
static char *name_contact_sheet(Batch *batch)
{
    const BatchSettings *settings = &batch->settings;
    if (!settings->contact_sheet)
        return NULL;
    char *path = names_claim(&batch->names, settings->contact_sheet);
    if (settings->shard.count < 2)
        return path;
    char *addition = format_text(".shard-%d", settings->shard.index);
    char *wanted = path_with_addition(path, addition), *own = names_claim(&batch->names, wanted);
    free(addition);
    free(wanted);
    free(path);
    return own;
}

static void name_pictures(Batch *batch)
{
    Assignments *assignments = &batch->assignments;
    char *pattern = destination_pattern(
        &batch->settings.destination, assignments->items[0].is_frame ? "{file}-{frame}" : "{file}");
    batch->is_streaming = cuflame_file_is_stream(pattern);
    batch->has_one_output = batch->steps->take_rows || batch->is_streaming;
    /* A name that the user spelt out is refused rather than changed. */
    cuflame_error error;
    bool hits_input = !names_check_output(&batch->names, pattern, &error);
    char **paths = allocated(calloc(assignments->count, sizeof *paths));
    if (!batch->has_one_output)
        names_assign(&batch->names, pattern, assignments, paths);
    for (size_t i = 0; i < assignments->count; i++) {
        Assignment *assignment = &assignments->items[i];
        assignment->output = batch->has_one_output ? copy_text(pattern) : paths[i];
        if (hits_input && !assignment->error)
            assignment->error = copy_text(error.message);
    }
    free(paths);
    batch->picture_pattern = pattern;
}

/* A state may replace the one that it carries on, unless other steps of a sweep begin from that.
 * Any other input that the user spelt out keeps its name here, and is refused in its turn, as is
 * the name of the pictures. */
static void name_states(Batch *batch)
{
    Assignments *assignments = &batch->assignments;
    char *pattern = pattern_within(batch->settings.lengthy.save_state, "{file}.state");
    cuflame_error error;
    bool is_refused = !names_check_output(&batch->names, pattern, &error) ||
                      strcmp(pattern, batch->picture_pattern) == 0;
    char **paths = allocated(calloc(assignments->count, sizeof *paths));
    names_assign(&batch->names, pattern, assignments, paths);
    for (size_t i = 0; i < assignments->count; i++) {
        Assignment *assignment = &assignments->items[i];
        char *plain = pattern_expand(pattern, assignment);
        bool is_carried_on = is_same_file(plain, assignment->file) && cuflame_file_is_state(plain);
        bool is_kept = is_carried_on ? !assignment->variant.among : is_refused;
        assignment->state_output = is_kept ? plain : paths[i];
        free(is_kept ? paths[i] : plain);
    }
    free(paths);
    batch->state_pattern = pattern;
}

/* From all the assignments, so that every shard comes to the same names. */
char *batch_name_outputs(Batch *batch)
{
    protect_inputs(batch);
    char *sheet_path = name_contact_sheet(batch);
    if (batch->assignments.count > 0)
        name_pictures(batch);
    if (batch->assignments.count > 0 && batch->settings.lengthy.save_state)
        name_states(batch);
    return sheet_path;
}
