/* Reads flames from text, for the tests of the reader and the writer. */
#pragma once

#include "flame/flame.h"

#define PLAIN_XFORM "<xform weight='1' linear='1'/>"
#define GREY_PALETTE "<color index='0' rgb='128 128 128'/>"

/* Each parses and returns the first entry, which lasts until the next call of either. */
const cuflame_entry *parse_bytes(const void *bytes, size_t size);
__attribute__((format(printf, 1, 2))) const cuflame_entry *parse_text(const char *format, ...);

/* A flame with these attributes and children, and a palette. The test fails if the flame does. */
const Flame *parse_flame(const char *attributes, const char *children);

/* The pack of the latest call; NULL if it failed, and then the error. */
const cuflame_pack *parsed_pack(void);
const char *parse_failure(void);

/* The warnings of the latest call's first entry, a line each. */
const char *parsed_warnings(void);

#define assert_has(text, part) check_has(text, part, __FILE__, __LINE__)
void check_has(const char *text, const char *part, const char *file, int line);
