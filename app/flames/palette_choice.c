#include "palette_choice.h"

#include "allocation.h"
#include "failure.h"
#include "message.h"
#include "suggestion.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool find_by_name(const cuflame_palettes *palettes, const char *name, int *index,
                         cuflame_error *error)
{
    Suggestion suggestion = {.typed = name};
    for (*index = 0; *index < cuflame_palettes_count(palettes); ++*index) {
        if (strcasecmp(cuflame_palettes_name(palettes, *index), name) == 0)
            return true;
        suggestion_consider(&suggestion, cuflame_palettes_name(palettes, *index));
    }
    if (suggestion.word)
        return set_error(error, CUFLAME_BAD_INPUT, "no palette is called '%s'; did you mean '%s'?",
                         name, suggestion.word);
    return set_error(error, CUFLAME_BAD_INPUT,
                     "no palette is called '%s'; 'cuflame genome palettes' lists them", name);
}

static cuflame_palettes *open_set(const char *text, int *index, cuflame_error *error)
{
    bool is_path = strpbrk(text, "./") != NULL;
    const char *colon = is_path && access(text, F_OK) != 0 ? strrchr(text, ':') : NULL;
    const char *name = colon ? colon + 1 : is_path ? NULL : text;
    char *path = format_text("%.*s", (int)(colon ? (size_t)(colon - text) : strlen(text)), text);
    cuflame_palettes *palettes =
        is_path ? cuflame_palettes_read(path, error) : cuflame_palettes_builtin(error);
    free(path);
    if (!palettes || !name || find_by_name(palettes, name, index, error))
        return palettes;
    cuflame_palettes_free(palettes);
    return NULL;
}

bool palette_choice_open(PaletteChoice *choice)
{
    choice->index = -1;
    if (!choice->text)
        return true;
    cuflame_error error;
    choice->palettes = open_set(choice->text, &choice->index, &error);
    if (!choice->palettes)
        message("--palette %s: %s", choice->text, error.message);
    return choice->palettes != NULL;
}
