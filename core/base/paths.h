/* Where a write to a path ends up, and whether it can. */
#pragma once

#include "cuflame.h"

#include <limits.h>
#include <sys/types.h>

bool is_standard_output(const char *path);

/* Up to and including the last slash. */
int folder_length(const char *path);
void folder_of(const char *path, char folder[PATH_MAX]);

/* These two return 0 or an errno value. The first makes the folders that `path` lies in. */
int make_folders(const char *path, mode_t mode);
/* As cuflame_file_target, for a path that is no stream. */
int find_target(const char *path, char target[PATH_MAX]);

/* `cause` is an errno value. Returns false. */
bool fail_to_write(const char *path, int cause, cuflame_error *error);
