/* Which of the open flames is meant, and what the user has made of it. */
#pragma once

#include "cuflame.h"

/* Packs are only ever added, so an id outlasts the reloading of other files. */
typedef struct {
    int pack, entry;
} FlameId;

static inline bool is_same_flame(FlameId a, FlameId b)
{
    return a.pack == b.pack && a.entry == b.entry;
}

/* A version never changes: an edit puts a new one in its place. */
typedef struct {
    cuflame_flame *edited; /* NULL while the flame is as it was read */
    int palette;           /* of the document's, counted from 1; 0 is the flame's own */
    uint64_t serial;       /* that no other version in the document has; never 0 */
} FlameVersion;
