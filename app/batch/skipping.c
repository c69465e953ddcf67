#include "skipping.h"

#include "allocation.h"
#include "fingerprint.h"
#include "provenance.h"
#include "string_list.h"

#include <inttypes.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A free name comes from the flame and not from a count. So shards never pick the same one, and the
 * next run comes to it again whatever files have been added. */
static char *path_with_fingerprint(const char *path, uint64_t fingerprint)
{
    char addition[16];
    snprintf(addition, sizeof addition, "-%08" PRIx64, fingerprint >> 32);
    return path_with_addition(path, addition);
}

static char *free_name(const char *pattern, const Assignment *assignment, uint64_t fingerprint)
{
    char *plain =
        assignment->is_frame ? copy_text(assignment->output) : pattern_expand(pattern, assignment);
    char *name = path_with_fingerprint(plain, fingerprint);
    free(plain);
    return name;
}

static char *explain_free_name(const char *path, const Provenance *in_the_way,
                               const Assignment *assignment, const char *kind, const char *name)
{
    const char *cause = provenance_has_place_of(in_the_way, assignment)
                            ? "shows the flame before an edit"
                            : "belongs to another flame";
    return format_text("%s %s, so this %s is %s", path, cause, kind, name);
}

/* A file that a shift in the numbering may have left under another assignment's name. */
typedef struct {
    char *free_name; /* that its flame would get */
    char *path;
} Listed;

static int compare_listed(const void *a, const void *b)
{
    return strcmp(((const Listed *)a)->free_name, ((const Listed *)b)->free_name);
}

static void free_listed(void *item)
{
    Listed *listed = item;
    free(listed->free_name);
    free(listed->path);
    free(listed);
}

static void list_file(Skipping *skipping, char *name, const char *path)
{
    Listed *listed = allocated(malloc(sizeof *listed));
    *listed = (Listed){name, copy_text(path)};
    if (*(Listed **)allocated(tsearch(listed, &skipping->files, compare_listed)) != listed)
        free_listed(listed);
}

static void list_files_of(Skipping *skipping, const Assignment *assignment)
{
    const Batch *batch = skipping->batch;
    Provenance found = provenance_read(assignment->output);
    if (found.place)
        list_file(skipping, free_name(batch->picture_pattern, assignment, found.source),
                  assignment->output);
    provenance_free(&found);
    cuflame_state *state =
        assignment->state_output ? cuflame_state_open(assignment->state_output, NULL) : NULL;
    if (state) {
        uint64_t fingerprint = fingerprint_of_flame(cuflame_state_describe(state).flame);
        list_file(skipping, free_name(batch->state_pattern, assignment, fingerprint),
                  assignment->state_output);
    }
    cuflame_state_free(state);
}

static void list_files(Skipping *skipping)
{
    const Assignments *assignments = &skipping->batch->assignments;
    for (size_t i = 0; !skipping->is_listed && i < assignments->count; i++)
        if (assignments->items[i].index >= 0 && !assignments->items[i].is_frame)
            list_files_of(skipping, &assignments->items[i]);
    skipping->is_listed = true;
}

static const char *find_listed(const Skipping *skipping, char *name)
{
    Listed **found = tfind(&(Listed){name, NULL}, &skipping->files, compare_listed);
    return found ? (*found)->path : NULL;
}

static void move_to(char **path, const char *other)
{
    free(*path);
    *path = copy_text(other);
}

/* A twin of the flame may have this picture by right, so an assignment whose own name is free takes
 * it only if it was made for that very assignment. */
static bool serves(const char *path, const Result *result, bool is_displaced)
{
    Provenance found = provenance_read(path);
    bool is_own = found.exists && !provenance_is_foreign(&found, result) &&
                  (is_displaced || provenance_has_place_of(&found, result->assignment));
    provenance_free(&found);
    return is_own;
}

/* For an assignment whose picture is not under its name. Returns whether it was found under
 * another. All frames after one that is displaced go with it, so that they still make a sequence.
 */
static bool place_picture(Skipping *skipping, Assignment *assignment, Result *result,
                          const Provenance *in_the_way)
{
    bool is_displaced = in_the_way || assignment->is_frame;
    if (in_the_way)
        list_files(skipping);
    if (!skipping->is_listed || skipping->batch->has_one_output)
        return false;
    char *name = free_name(skipping->batch->picture_pattern, assignment,
                           assignment->is_frame ? assignment->flames_fingerprint
                                                : provenance_source(result));
    const char *listed = find_listed(skipping, name);
    const char *own = serves(name, result, is_displaced)               ? name
                      : listed && serves(listed, result, is_displaced) ? listed
                                                                       : NULL;
    if (!own && in_the_way)
        strings_add(&result->warnings,
                    explain_free_name(assignment->output, in_the_way, assignment, "picture", name));
    if (own || is_displaced)
        move_to(&assignment->output, own ? own : name);
    free(name);
    return own != NULL;
}

static bool holds_foreign_state(const char *path, const cuflame_flame *flame)
{
    cuflame_state *state = cuflame_state_open(path, NULL);
    bool is_foreign =
        state && !cuflame_flames_share_histogram(cuflame_state_describe(state).flame, flame, NULL);
    cuflame_state_free(state);
    return is_foreign;
}

/* A path that the user spelt out stays, and another flame's state there fails the assignment. */
static void place_state(Skipping *skipping, Assignment *assignment, Result *result)
{
    const Batch *batch = skipping->batch;
    if (strcmp(assignment->state_output, batch->settings.lengthy.save_state) == 0 ||
        is_same_file(assignment->state_output, assignment->file))
        return;
    bool is_displaced = holds_foreign_state(assignment->state_output, result->flame);
    if (is_displaced)
        list_files(skipping);
    else if (cuflame_file_is_state(assignment->state_output))
        return;
    char *name = free_name(batch->state_pattern, assignment, fingerprint_of_flame(result->flame));
    const char *own = cuflame_file_is_state(name) ? name : find_listed(skipping, name);
    if (!own && is_displaced)
        strings_add(&result->warnings,
                    format_text("%s belongs to another flame, size or view, so this state is %s",
                                assignment->state_output, name));
    if (own || is_displaced)
        move_to(&assignment->state_output, own ? own : name);
    free(name);
}

static bool has_its_state(const Assignment *assignment)
{
    return !assignment->state_output || cuflame_file_is_state(assignment->state_output);
}

static Standing judge(Skipping *skipping, const Provenance *found, Assignment *assignment,
                      Result *result)
{
    /* Whatever says nothing of itself is trusted, and a video must not even be loaded. */
    if (found->exists && !provenance_is_known(found) && has_its_state(assignment))
        return STANDING_DONE;
    if (!batch_load(skipping->batch, result))
        return STANDING_FAILED_TO_LOAD;
    bool is_displaced = provenance_is_foreign(found, result);
    bool has_picture = found->exists && !is_displaced;
    if (has_picture && has_its_state(assignment))
        return STANDING_DONE;
    has_picture =
        has_picture || place_picture(skipping, assignment, result, is_displaced ? found : NULL);
    if (assignment->state_output)
        place_state(skipping, assignment, result);
    return has_picture && has_its_state(assignment) ? STANDING_DONE : STANDING_LOADED;
}

Standing skipping_look(Skipping *skipping, Assignment *assignment, Result *result)
{
    Provenance found = provenance_read(assignment->output);
    Standing standing = judge(skipping, &found, assignment, result);
    provenance_free(&found);
    if (standing == STANDING_DONE) {
        strings_free(&result->warnings); /* the run that made the picture gave them */
        result->warnings_shown = 0;
    }
    return standing;
}

char *skipping_place_video(char **path, const Provenance *in_the_way, const Assignment *first)
{
    char *name = path_with_fingerprint(*path, first->flames_fingerprint);
    char *warning =
        access(name, F_OK) == 0 ? NULL : explain_free_name(*path, in_the_way, first, "video", name);
    free(*path);
    *path = name;
    return warning;
}

void skipping_free(Skipping *skipping)
{
    tdestroy(skipping->files, free_listed);
}
