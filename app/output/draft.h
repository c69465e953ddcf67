/* A hidden file beside an output, for one that is not written under its name by the library. */
#pragma once

#include "support.h"

/* A path of its own beside the file that `path` leads to. A sudden end of the program removes the
 * file there. NULL for a pipe or a device, which is written straight. Release it with free(). */
char *draft_path(const char *path);

/* Renames the draft to the file that `path` leads to, whose permissions it takes. */
bool draft_keep(const char *draft, const char *path, cuflame_error *error);

/* The file that a link leads to; any other path as it is. Release it with free(). */
char *path_behind_link(const char *path);

/* Renames the draft to `wanted`, or to a numbered form that no file has at that very moment.
 * Returns the name, to be released with free(). A failure gives NULL, and removes the draft. */
char *draft_keep_as_new(const char *draft, const char *wanted, cuflame_error *error);

/* Likewise for a file of these bytes. A link is followed, and a stream is written straight. */
char *save_as_new(const char *wanted, const void *bytes, size_t size, cuflame_error *error);

/* Renames a file to NAME.kept.EXTENSION in that way. Behind a link it is the file that moves. */
char *move_aside(const char *path, cuflame_error *error);
