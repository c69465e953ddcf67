/* The library's drafts as the programs use them: cleared away at a sudden end, and kept without
 * replacing a file. */
#pragma once

#include "cuflame.h"

/* cuflame_draft_path, for a file that a sudden end of the program removes.
 * NULL for a pipe or a device, which is written straight. Release it with free(). */
char *draft_path(const char *path);

/* The file that a link leads to; any other path as it is. Release it with free(). */
char *path_behind_link(const char *path);

/* Renames the draft to `wanted`, or to a numbered form that no file has at that very moment.
 * Returns the name, to be released with free(). A failure gives NULL, and removes the draft. */
char *draft_keep_as_new(const char *draft, const char *wanted, cuflame_error *error);

/* Likewise for a file of these bytes. A link is followed, and a stream is written straight. */
char *save_as_new(const char *wanted, const void *bytes, size_t size, cuflame_error *error);

/* Renames a file to NAME.kept.EXTENSION in that way. Behind a link it is the file that moves. */
char *move_aside(const char *path, cuflame_error *error);
