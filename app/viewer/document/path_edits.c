/* Edits of the selected flame by path. */
#include "path_edits.h"

#include "allocation.h"
#include "edits.h"
#include "string_list.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

static Change change_of(Path path)
{
    static const struct {
        const char *paths;
        Change change;
    } LESSER[] = {
        {"quality", CHANGE_QUALITY},
        {"@(brightness|gamma|gamma_threshold|vibrancy|highlight_power|background.*)", CHANGE_TONE},
        {"@(center.*|size.*|scale|rotate)", CHANGE_VIEW},
    };
    for (size_t i = 0; i < COUNT_OF(LESSER); i++)
        if (fnmatch(LESSER[i].paths, path.text, FNM_EXTMATCH) == 0)
            return LESSER[i].change;
    return CHANGE_SUBJECT;
}

/* Takes over the flame. One that is not valid could be neither saved nor recovered. */
static bool conclude(Document *document, cuflame_flame *flame, bool is_changed, Change change,
                     cuflame_error *error)
{
    if (is_changed && cuflame_flame_validate(flame, error)) {
        document_edit(document, flame, change);
        return true;
    }
    cuflame_flame_free(flame);
    return false;
}

bool document_set(Document *document, const PathValue *numbers, int count, cuflame_error *error)
{
    cuflame_flame *flame = document_copy_selected(document);
    Change change = CHANGE_QUALITY;
    bool is_set = true;
    for (const PathValue *number = numbers; is_set && number < numbers + count; number++) {
        is_set = cuflame_flame_set(flame, number->path.text, number->value, error);
        if (change_of(number->path) > change)
            change = change_of(number->path);
    }
    return conclude(document, flame, is_set, change, error);
}

bool document_type(Document *document, Path path, const char *typed, cuflame_error *error)
{
    char *assignment =
        format_text("%s%s%s", path.text, strchr(typed, '=') ? "" : "=", typed + strspn(typed, " "));
    char *comma = strchr(assignment, ',');
    if (comma && !strchr(typed, '.'))
        *comma = '.';
    cuflame_flame *flame = document_copy_selected(document);
    bool is_set = cuflame_flame_assign(flame, assignment, error);
    free(assignment);
    return conclude(document, flame, is_set, change_of(path), error);
}

bool document_reshape(Document *document, Reshaping *reshape, const char *text,
                      cuflame_error *error)
{
    cuflame_flame *flame = document_copy_selected(document);
    return conclude(document, flame, reshape(flame, text, error), CHANGE_SUBJECT, error);
}

static bool note_variation(void *paths, const cuflame_number *number)
{
    if (number->kind == CUFLAME_NUMBER_VARIATION)
        strings_add(paths, copy_text(number->path));
    return true;
}

/* The last first, since a second use of a variation is named by its place. */
static bool remove_variations(cuflame_flame *flame, XformId xform, cuflame_error *error)
{
    Strings paths = {0};
    bool done = cuflame_flame_list(flame, xform_part(xform).text, note_variation, &paths, error);
    for (size_t i = paths.count; done && i > 0; i--)
        done = cuflame_flame_remove(flame, paths.items[i - 1], error);
    strings_free(&paths);
    return done;
}

bool document_add_variation(Document *document, XformId xform, const char *name, bool replaces,
                            cuflame_error *error)
{
    cuflame_flame *flame = document_copy_selected(document);
    bool added = (!replaces || remove_variations(flame, xform, error)) &&
                 cuflame_flame_set(flame, xform_path(xform, name).text, 1, error);
    return conclude(document, flame, added, CHANGE_SUBJECT, error);
}

bool document_set_palette(Document *document, int layer, const cuflame_palettes *palettes,
                          int index, cuflame_error *error)
{
    cuflame_flame *flame = document_copy_selected(document), *donor = copy_flame(flame);
    bool is_set = cuflame_flame_set_palette(donor, palettes, index, error) &&
                  cuflame_flame_copy_palette(flame, layer, donor, 0, error);
    cuflame_flame_free(donor);
    return conclude(document, flame, is_set, CHANGE_SUBJECT, error);
}
