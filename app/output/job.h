/* One picture to be made: where its flame is from, and where it goes. */
#pragma once

#include "support.h"

typedef struct {
    const char *file;
    int index;       /* of the flame in its file; -1 for a file that could not be read */
    int flame_count; /* in its file */
    char *name;      /* the flame's; may be NULL */
    bool is_frame;   /* of an animation */
    int frame;
    uint64_t cast_fingerprint; /* of all the flames that a frame is made from */
    size_t source;             /* for the command's own use */

    /* Filled in by the batch. */
    char *output;
    char *state_output; /* NULL if no state is to be saved */
    char *error;        /* or by the command, if it knows beforehand that the job fails */
} Job;

/* A list that owns the jobs' texts, except `file`. Start it from zero. */
typedef struct {
    Job *items;
    size_t count;
} Jobs;

void jobs_add(Jobs *jobs, Job job);
void jobs_free(Jobs *jobs);
