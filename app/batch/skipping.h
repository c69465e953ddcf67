/* --skip-existing: finds the picture and the state that an earlier run made of a job's flame, and
 * gives the job free names where another flame's are in the way. */
#pragma once

#include "batch.h"
#include "provenance.h"

typedef struct {
    Batch *batch;
    /* What lies under the names of all jobs. It is listed once one of them is found taken. */
    bool is_listed;
    void *files; /* a tree of tsearch() */
} Skipping;

typedef enum { JOB_IS_DONE, JOB_IS_LOADED, JOB_FAILED_TO_LOAD } JobStanding;

/* May change the job's paths. */
JobStanding skipping_look(Skipping *skipping, Job *job, Result *result);
void skipping_free(Skipping *skipping);

/* Gives a free name to a video whose cast begins with `first`. Returns the warning, to be released
 * with free(), or NULL if an earlier run gave it. */
char *skipping_place_video(char **path, const Provenance *in_the_way, const Job *first);
