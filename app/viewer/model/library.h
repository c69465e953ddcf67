/* The flames that are open, in one numbered row, each with the user's changes. */
#pragma once

#include "cuflame.h"

#include <sys/stat.h>

/* Sources are only ever added, so a place outlasts the reloading of other files. */
typedef struct {
    int source, entry;
} Place;

bool is_same_place(Place a, Place b);

typedef struct {
    cuflame_flame *flame; /* NULL while it is as it was read */
    int palette;          /* counted from 1; 0 is the flame's own */
} Edit;

/* A file, or a flame that was pasted or made here. */
typedef struct {
    char *path;        /* NULL if there is no file to watch */
    char *title;       /* for the screen */
    struct stat stamp; /* of the file when it was read */
    cuflame_pack *pack;
    Edit *edits;       /* one for each entry */
    Place origin;      /* what was on view when it came */
    bool is_only_here; /* its flames were bred, pasted or recovered */
} Source;

typedef struct {
    Source *sources;
    int source_count;
} Library;

/* Takes over the pack and the strings. Returns the place of its first flame. */
Place library_add(Library *library, Source source);
void library_release(Library *library);

/* Where a flame of this source is in a newer pack: by its name, or else by its position. */
int library_follow(const Library *library, Place place, const cuflame_pack *pack);
/* Whether library_replace would carry the changes of this flame over to that pack. */
bool library_has_heir(const Library *library, Place place, const cuflame_pack *pack);
/* Takes over a newer pack for the source of that index. The user's camera, tone and quality stay
 * with each flame, except where the file has changed them. Palettes are left to the caller. */
void library_replace(Library *library, int index, cuflame_pack *pack);

int library_count(const Library *library);
int library_number(const Library *library, Place place);
Place library_place(const Library *library, int number);

const cuflame_entry *library_entry(const Library *library, Place place);
Edit *library_edit(const Library *library, Place place);
/* With its changes. NULL if it cannot be rendered. */
cuflame_flame *library_flame(const Library *library, Place place);
/* Never empty. */
const char *library_name(const Library *library, Place place);
