/* Keeps a state that is about to be replaced, if it holds work that the new one lacks. */
#pragma once

#include "cuflame.h"

/* Makes way at `path` for `state`, which is NULL if it could not be opened. If the old one was
 * kept, `*warning` says where; else it is NULL. Release it with free(). */
bool state_make_way(const char *path, const cuflame_state_info *state, char **warning,
                    cuflame_error *error);
