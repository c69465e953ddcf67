/* --skip-existing: finds the picture and the state that an earlier run made of an assignment's
 * flame, and gives the assignment free names where another flame's are in the way. */
#pragma once

#include "batch.h"
#include "provenance.h"

typedef struct {
    Batch *batch;
    /* What lies under the names of all assignments. It is listed once one of them is found taken.
     */
    bool is_listed;
    void *files; /* a tree of tsearch() */
} Skipping;

typedef enum { STANDING_DONE, STANDING_LOADED, STANDING_FAILED_TO_LOAD } Standing;

/* May change the assignment's paths. */
Standing skipping_look(Skipping *skipping, Assignment *assignment, Result *result);
void skipping_free(Skipping *skipping);

/* Gives a free name to a video whose flames begin with `first`. Returns the warning, to be released
 * with free(), or NULL if an earlier run gave it. */
char *skipping_place_video(char **path, const Provenance *in_the_way, const Assignment *first);
