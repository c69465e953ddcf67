/* Turns a file's bytes into text. */
#pragma once

#include "cuflame.h"

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

enum { ENCODING_NAME_SIZE = 41 };

typedef struct {
    char *text; /* UTF-8 from malloc, with no control characters but line feeds */
    char encoding[ENCODING_NAME_SIZE]; /* of the bytes */
    bool has_replacements; /* bytes that are no character have become REPLACEMENT_CHARACTER */
} Decoded;

/* The bytes are in the encoding that XML's rules give: by their start, by their declaration, or
 * else UTF-8. */
bool encoding_decode(const char *bytes, size_t size, Decoded *decoded, cuflame_error *error);
