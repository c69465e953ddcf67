/* Saves a state where another may be, and keeps that one if it holds work that the new one lacks.
 */
#pragma once

#include "support.h"

typedef struct {
    const char *path;
    char *draft; /* NULL if no state is in the way */
} StateSave;

/* Returns the path to which the new state is to be written. */
const char *state_save_begin(StateSave *save, const char *path);

/* Gives a state that `was_written` its name, and otherwise has `error` speak of that name. If the
 * old state was kept, `*warning` says where; else it is NULL. Release it with free(). */
bool state_save_end(StateSave *save, bool was_written, char **warning, cuflame_error *error);
