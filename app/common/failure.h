/* The programs report their own failures in the library's form. */
#pragma once

#include "cuflame.h"
#include "macros.h"

/* Fills in `error` and returns false. */
PRINTF_LIKE(3) bool set_error(cuflame_error *error, cuflame_status status, const char *format, ...);
