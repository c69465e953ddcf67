#include "brood_file.h"

#include "allocation.h"
#include "draft.h"
#include "flame_file.h"
#include "message.h"

#include <stdlib.h>
#include <string.h>

bool brood_file_check(const char *path, const FlameList *parents, cuflame_error *error)
{
    Names names = {0};
    flame_list_protect(parents, &names);
    bool spares_inputs = names_check_output(&names, path, error);
    names_free(&names);
    return spares_inputs && flame_file_check(path, error);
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
