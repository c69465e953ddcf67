/* The small things that all programs need. What allocates never returns NULL: for want of these few
 * bytes the program ends with a message. */
#pragma once

#include "cuflame.h"

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])
#define PRINTF_LIKE(place) __attribute__((format(printf, place, place + 1)))

__attribute__((returns_nonnull)) void *allocated(void *memory);

/* Makes room for one more item in an array that holds `count` and grows only through this. */
__attribute__((returns_nonnull)) void *grown(void *array, size_t count, size_t item_size);

PRINTF_LIKE(1) __attribute__((returns_nonnull)) char *format_text(const char *format, ...);

__attribute__((returns_nonnull)) char *copy_text(const char *text);
__attribute__((returns_nonnull)) cuflame_flame *copy_flame(const cuflame_flame *flame);

/* How many samples one unit of quality comes to. */
double samples_per_quality(const cuflame_camera *camera);

/* Fills in `error` and returns false. */
PRINTF_LIKE(3) bool set_error(cuflame_error *error, cuflame_status status, const char *format, ...);

/* A list that owns its strings. Start it from zero. */
typedef struct {
    char **items;
    size_t count;
} Strings;

/* Takes over `text`. */
void strings_add(Strings *strings, char *text);
void strings_free(Strings *strings);

/* Seconds since some fixed moment. */
double seconds_now(void);
