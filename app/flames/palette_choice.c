#include "palette_choice.h"

#include "allocation.h"
#include "failure.h"
#include "message.h"
#include "option_ranges.h"
#include "suggestion.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_file(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISDIR(facts.st_mode);
}

static bool could_be_path(const char *text)
{
    return strpbrk(text, "./") != NULL;
}

/* A name may hold colons, and so may a path. */
char *palette_file_of(const char *text)
{
    if (!text || !could_be_path(text))
        return NULL;
    char *path = copy_text(text);
    for (char *end = strchr(path, '\0'); end; end = strrchr(path, ':')) {
        *end = '\0';
        if (is_file(path))
            return path;
    }
    free(path);
    return NULL;
}

static bool begins_with_set(const char *text, const char *set)
{
    return strcspn(text, ":") == strlen(set) && strncasecmp(text, set, strlen(set)) == 0;
}

/* `selection` becomes what follows the set, or NULL. */
static cuflame_palettes *open_set(const char *text, const char **selection, cuflame_error *error)
{
    char *file = palette_file_of(text);
    size_t length = file ? strlen(file) : strcspn(text, ":");
    *selection = text[length] ? text + length + 1 : NULL;
    if (file) {
        cuflame_palettes *palettes = cuflame_palettes_read(file, error);
        free(file);
        return palettes;
    }
    if (begins_with_set(text, "flam3"))
        return cuflame_palettes_flam3(error);
    if (begins_with_set(text, "builtin"))
        return cuflame_palettes_builtin(error);
    *selection = text;
    /* For a path that is no file, the reader has the cause. */
    return could_be_path(text) ? cuflame_palettes_read(text, error)
                               : cuflame_palettes_builtin(error);
}

/* -1 if there is none. */
static int index_by_name(const cuflame_palettes *palettes, const char *name)
{
    for (int i = 0; *name && i < cuflame_palettes_count(palettes); i++)
        if (strcasecmp(cuflame_palettes_name(palettes, i), name) == 0)
            return i;
    return -1;
}

static bool fail_for_name(const cuflame_palettes *palettes, const char *name, cuflame_error *error)
{
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < cuflame_palettes_count(palettes); i++)
        suggestion_consider(&suggestion, cuflame_palettes_name(palettes, i));
    if (suggestion.word)
        return set_error(error, CUFLAME_BAD_INPUT, "no palette is called '%s'; did you mean '%s'?",
                         name, suggestion.word);
    return set_error(error, CUFLAME_BAD_INPUT,
                     "no palette is called '%s'; 'cuflame palettes' lists them", name);
}

/* A name comes before a number, since some names are numbers. */
static bool find_range(const cuflame_palettes *palettes, const char *word, Range *range,
                       cuflame_error *error)
{
    int last = cuflame_palettes_count(palettes) - 1, named = index_by_name(palettes, word);
    *range = (Range){named, named};
    if (named < 0 && !read_range(word, range))
        return fail_for_name(palettes, word, error);
    range->last = range->last < last ? range->last : last;
    return range->first <= last ||
           set_error(error, CUFLAME_BAD_INPUT, "no palette has the number %d: the last is %d",
                     range->first, last);
}

static bool find_one(const cuflame_palettes *palettes, const char *word, int *index,
                     cuflame_error *error)
{
    Range range;
    double rgb[1][3];
    if (!find_range(palettes, word, &range, error))
        return false;
    *index = range.first;
    if (range.last > range.first)
        return set_error(error, CUFLAME_BAD_INPUT, "that is several; --palettes takes those");
    return cuflame_palettes_sample(palettes, *index, rgb, 1, error); /* it may have no colours */
}

bool palette_choice_open(PaletteChoice *choice)
{
    choice->index = -1;
    if (!choice->text)
        return true;
    cuflame_error error;
    const char *selection;
    choice->palettes = open_set(choice->text, &selection, &error);
    if (choice->palettes &&
        (!selection || find_one(choice->palettes, selection, &choice->index, &error)))
        return true;
    message("--palette %s: %s", choice->text, error.message);
    cuflame_palettes_free(choice->palettes);
    choice->palettes = NULL;
    return false;
}

static void list_range(PaletteList *list, Range range, size_t most)
{
    for (int i = range.first; i <= range.last && list->count <= most; i++) {
        list->indices = grown(list->indices, list->count, sizeof *list->indices);
        list->indices[list->count++] = i;
    }
}

static bool list_selection(PaletteList *list, const char *selection, size_t most,
                           cuflame_error *error)
{
    const char *separators = index_by_name(list->palettes, selection) < 0 ? "," : "";
    char *words = copy_text(selection);
    bool found = true;
    for (char *rest = words; found && rest && list->count <= most;) {
        Range range;
        char *word = strsep(&rest, separators);
        found = find_range(list->palettes, word + strspn(word, " "), &range, error);
        if (found)
            list_range(list, range, most);
    }
    free(words);
    return found;
}

bool palette_list_open(PaletteList *list, const char *text, size_t most)
{
    cuflame_error error;
    const char *selection;
    *list = (PaletteList){.palettes = open_set(text, &selection, &error)};
    if (list->palettes && !selection)
        list_range(list, (Range){0, cuflame_palettes_count(list->palettes) - 1}, most);
    if (list->palettes && (!selection || list_selection(list, selection, most, &error)))
        return true;
    message("%s: %s", text, error.message);
    return false;
}

void palette_list_free(PaletteList *list)
{
    cuflame_palettes_free(list->palettes);
    free(list->indices);
}
