/* Small allocations that never return NULL: for want of these few bytes the program ends with a
 * message. */
#pragma once

#include "cuflame.h"
#include "macros.h"

__attribute__((returns_nonnull)) void *allocated(void *memory);

/* Makes room for one more item in an array that holds `count` and grows only through this. */
__attribute__((returns_nonnull)) void *grown(void *array, size_t count, size_t item_size);

PRINTF_LIKE(1) __attribute__((returns_nonnull)) char *format_text(const char *format, ...);

__attribute__((returns_nonnull)) char *copy_text(const char *text);
__attribute__((returns_nonnull)) cuflame_flame *copy_flame(const cuflame_flame *flame);
