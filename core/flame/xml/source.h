/* Gets the text out of a file: plain, gzipped, or in a PNG. */
#pragma once

#include "flame/xml/encoding.h"
#include "flame/xml/foreign.h"

typedef struct {
    char *data; /* from malloc */
    size_t size;
} Bytes;

typedef struct {
    /* The text's bytes, within the file's own or within `inflated`, until they are decoded. */
    const char *bytes;
    size_t size;
    Bytes inflated;
    Decoded decoded;

    const Foreign *foreign; /* NULL, or what its signature shows it to be */
    bool is_damaged; /* the compressed data ends early or is corrupt, so text may be missing */
    bool is_picture, is_png;
    bool is_state;
    bool has_seed;
    uint64_t seed;
    cuflame_precision precision;
} Source;

/* Reads a file, or standard input for "-"; of a PNG, only the signature and the text chunks.
 * Free `bytes->data` even after a failure. */
bool source_load(const char *path, Bytes *bytes, cuflame_error *error);

/* First the one and then the other. Release the source even after a failure. */
bool source_unpack(const unsigned char *bytes, size_t size, Source *source, cuflame_error *error);
bool source_decode(Source *source, cuflame_error *error);
void source_release(Source *source);

/* Between the two, for bytes that show no flame. Decoding is slow where most are no characters, and
 * their start is enough to tell what they are. */
void source_cut_if_binary(Source *source);

/* What a decoded source is, if it is known to be something other than flames; else NULL. */
const Foreign *source_foreign(const Source *source);
