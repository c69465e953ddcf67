/* Unpacks gzip files, and the zlib streams of a PNG's texts. */
#pragma once

#include "input/bytes.h"

bool is_gzip(const unsigned char *bytes, size_t size);

/* Takes a zlib stream, or gzip members one after another, and keeps what precedes any damage. Fails
 * for want of memory or past the limit on size. Free `plain->data` even then. */
bool gzip_inflate(const unsigned char *bytes, size_t size, Bytes *plain, bool *is_damaged,
                  cuflame_error *error);
