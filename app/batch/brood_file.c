#include "brood_file.h"

#include "allocation.h"
#include "draft.h"
#include "failure.h"
#include "message.h"

#include <stdlib.h>
#include <string.h>

static bool holds_palettes(const char *path)
{
    cuflame_palettes *palettes =
        cuflame_file_is_stream(path) ? NULL : cuflame_palettes_read(path, NULL);
    bool found = palettes != NULL;
    cuflame_palettes_free(palettes);
    return found;
}

bool brood_file_check(const char *path, const FlameList *parents, cuflame_error *error)
{
    Names names = {0};
    flame_list_protect(parents, &names);
    bool spares_inputs = names_check_output(&names, path, error);
    names_free(&names);
    if (!spares_inputs || !cuflame_file_check_for(path, CUFLAME_CONTENT_FLAMES, error))
        return false;
    return !holds_palettes(path) ||
           set_error(error, CUFLAME_BAD_INPUT, "%s is not written over: it holds palettes", path);
}

/* A brood replaces an earlier one, but an artist's file may be in its way by a slip. */
static bool holds_foreign_flames(const char *path)
{
    cuflame_pack *pack = cuflame_file_is_stream(path) ? NULL : cuflame_pack_read(path, NULL, NULL);
    bool foreign = false;
    for (int i = 0; pack && i < cuflame_pack_count(pack); i++)
        foreign |= strcmp(cuflame_pack_entry(pack, i)->dialect, "cuflame") != 0;
    cuflame_pack_free(pack);
    return foreign;
}

bool brood_file_save(const Brood *brood, const char *path, cuflame_error *error)
{
    if (holds_foreign_flames(path)) {
        char *kept = move_aside(path, error);
        if (!kept)
            return false;
        message("warning: %s held flames that cuflame did not write, which are kept as %s", path,
                kept);
        free(kept);
    }
    return cuflame_file_save(path, brood->xml, brood->size, error);
}

void brood_file_save_partial(const Brood *brood, const char *path)
{
    char *wanted =
        cuflame_file_is_stream(path) ? copy_text(path) : path_with_addition(path, ".partial");
    cuflame_error error;
    char *partial = save_as_new(wanted, brood->xml, brood->size, &error);
    if (!partial)
        message("%s", error.message);
    else
        message("the %d flame%s so far went to %s", brood->count, brood->count == 1 ? "" : "s",
                strcmp(partial, "-") == 0 ? "standard output" : partial);
    free(partial);
    free(wanted);
}
