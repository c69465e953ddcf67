/* A list that owns its strings. */
#pragma once

#include <stddef.h>

/* Start it from zero. */
typedef struct {
    char **items;
    size_t count;
} Strings;

/* Takes over `text`. */
void strings_add(Strings *strings, char *text);
void strings_free(Strings *strings);
