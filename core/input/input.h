/* Gets the text out of a file: plain, gzipped, or in a PNG. */
#pragma once

#include "input/bytes.h"
#include "input/encoding.h"
#include "input/foreign.h"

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
    cuflame_sampler sampler;
} Input;

/* First the one and then the other. Release the input even after a failure. */
bool input_unpack(const unsigned char *bytes, size_t size, Input *input, cuflame_error *error);
bool input_decode(Input *input, cuflame_error *error);
void input_release(Input *input);

/* What a decoded input is, if it is known to be something other than flames; else NULL. */
const Foreign *input_foreign(const Input *input);
