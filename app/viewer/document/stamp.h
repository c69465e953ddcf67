/* Tells whether a file has changed. */
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

/* All zero for a file that is gone. */
struct stat stamp_of(const char *path);
bool is_same_stamp(const struct stat *a, const struct stat *b);
