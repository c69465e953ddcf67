/* Writes flames to a file without losing what is there. */
#pragma once

#include "cuflame.h"

#define PACK_START "<flames>\n"
#define PACK_END "</flames>\n"

/* Fails if `path` cannot be written, or holds a picture, a state or palettes. */
bool flame_file_check(const char *path, cuflame_error *error);

/* A file with text that cuflame would not write, and that `xml` lacks, is kept as NAME.kept.flame,
 * with a warning. */
bool flame_file_save(const char *path, const char *xml, size_t size, cuflame_error *error);
