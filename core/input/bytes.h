/* A file's bytes in memory, within the limit on their size. */
#pragma once

#include "cuflame.h"

/* As stored, and again after gunzip. docs/files.md states it. */
enum { BYTES_MAX_MEBIBYTES = 512 };

#define BYTES_MAX ((size_t)BYTES_MAX_MEBIBYTES << 20)

/* Starts as zeros. */
typedef struct {
    char *data; /* from malloc */
    size_t size, capacity;
} Bytes;

/* Grows a full buffer, at most to one byte past the limit: filling that one shows the excess. */
bool bytes_make_room(Bytes *bytes, cuflame_error *error);

bool bytes_fail_too_large(cuflame_error *error);
