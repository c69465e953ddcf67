/* Gets the text out of a file: plain, gzipped, or in a PNG. */
#pragma once

#include "cuflame.h"

typedef struct {
    char *data; /* from malloc */
    size_t size;
} Bytes;

typedef struct {
    char *text;      /* from malloc, as encoding_to_utf8 gives it */
    bool is_damaged; /* the compressed data ends early or is corrupt, so text may be missing */
    bool is_picture;
    bool is_state;
    bool has_seed;
    uint64_t seed;
} Source;

/* Reads a file, or standard input for "-"; of a PNG, only the signature and the text chunks.
 * Free `bytes->data` even after a failure. */
bool source_load(const char *path, Bytes *bytes, cuflame_error *error);

bool source_decode(const unsigned char *bytes, size_t size, Source *source, cuflame_error *error);
