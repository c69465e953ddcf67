/* A hidden file beside an output, for one that is not written under its name by the library. */
#pragma once

#include "support.h"

/* A path of its own beside the file that `path` leads to. A sudden end of the program removes the
 * file there. NULL for a pipe or a device, which is written straight. Release it with free(). */
char *draft_path(const char *path);

/* Renames the draft to the file that `path` leads to, whose permissions it takes. */
bool draft_keep(const char *draft, const char *path, cuflame_error *error);

/* Renames a file to `wanted`, or to a numbered form that no file has at that very moment. Returns
 * the name, to be released with free(), or NULL. */
char *rename_as_new(const char *file, const char *wanted, cuflame_error *error);

/* Likewise, but a failure removes the draft. */
char *draft_keep_as_new(const char *draft, const char *wanted, cuflame_error *error);
