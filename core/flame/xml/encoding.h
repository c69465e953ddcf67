/* Turns a file's bytes into text. */
#pragma once

#include "cuflame.h"

/* Returns UTF-8 from malloc, with no control characters but line feeds, or NULL. */
char *encoding_to_utf8(const char *bytes, size_t size, cuflame_error *error);
