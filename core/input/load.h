/* Reads a file into memory; of a PNG, only the signature and the text chunks. */
#pragma once

#include "input/bytes.h"

#include <stdio.h>

/* After either, free `bytes->data` even if it failed. The path "-" is standard input. */
bool load_file(const char *path, Bytes *bytes, cuflame_error *error);
bool load_stream(FILE *file, Bytes *bytes, cuflame_error *error);

/* load_file, with a PNG's pixels too. */
bool load_whole_file(const char *path, Bytes *bytes, cuflame_error *error);
