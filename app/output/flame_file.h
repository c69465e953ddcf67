/* Writes a pack of flames to a file, without losing what is there. */
#pragma once

#include "cuflame.h"

#include <stdio.h>

/* Gathers a pack in memory. Once it has ended, `*xml` is its text, to be released with free(). */
FILE *pack_begin(char **xml, size_t *size);
bool pack_add(FILE *pack, const cuflame_flame *flame, cuflame_error *error);
/* Closes the stream, and fails if the text did not fit. */
bool pack_end(FILE *pack, cuflame_error *error);

/* Fails if `path` cannot be written, or holds a picture, a state or palettes. */
bool flame_file_check(const char *path, cuflame_error *error);

/* A file with text that cuflame would not write, and that `xml` lacks, is kept as NAME.kept.flame,
 * with a warning. */
bool flame_file_save(const char *path, const char *xml, size_t size, cuflame_error *error);
