/* How the library reports a failure. */
#pragma once

#include "cuflame.h"

/* Fills in `error`, which may be NULL, and returns false: `return fail(error, ...)`. */
__attribute__((format(printf, 3, 4))) bool fail(cuflame_error *error, cuflame_status status,
                                                const char *format, ...);

bool fail_out_of_memory(cuflame_error *error);
