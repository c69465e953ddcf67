/* Gives each assignment a path of its own, safe whatever its flame is called. */
#pragma once

#include "assignment.h"
#include "cuflame.h"

/* NULL, or the first "{...}" in `pattern` that is no field. */
const char *pattern_find_mistake(const char *pattern);

/* `pattern` with its fields filled in. Release it with free(). */
char *pattern_expand(const char *pattern, const Assignment *assignment);

/* `path` with `addition` before its extension. Release it with free(). */
char *path_with_addition(const char *path, const char *addition);

/* Likewise with a dash and a number, padded to `digits`. */
char *path_with_number(const char *path, int number, int digits);

/* Whether both lead to one plain file. */
bool is_same_file(const char *a, const char *b);

/* The paths that are given out, and the files that must not be written over. Start from zero. */
typedef struct {
    void *paths, *inputs, *series; /* trees of tsearch() */
} Names;

void names_protect(Names *names, const char *input);
/* Likewise for the file, if any, that the text of --palette or --palettes names. */
void names_protect_palettes(Names *names, const char *text);
/* Fails if `path` leads to a protected file. */
bool names_check_output(const Names *names, const char *path, cuflame_error *error);

/* Sets `paths[i]` for each assignment, or NULL for one without a flame. Where a path would be
 * shared or is taken, the flame's index, the variant's step or the frame's number is added, and
 * then a count if need be. */
void names_assign(Names *names, const char *pattern, const Assignments *assignments, char **paths);

/* Takes `path` if it is free, or else a numbered form of it. Release the result with free(). */
char *names_claim(Names *names, const char *path);

void names_free(Names *names);
