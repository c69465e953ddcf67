/* One picture of a batch: what it is to be, and what came of it. */
#pragma once

#include "support.h"

typedef struct {
    const char *file;
    int index;       /* of the flame in its file; -1 for a file that could not be read */
    int flame_count; /* in its file */
    char *name;      /* the flame's; may be NULL */
    bool is_frame;   /* of an animation */
    int frame;
    size_t source; /* for the command's own use */

    /* Filled in by the batch. */
    char *output;
    char *error; /* or by the command, if it knows beforehand that the job fails */
} Job;

/* A list that owns the jobs' `name`, `output` and `error`. Start it from zero. */
typedef struct {
    Job *items;
    size_t count;
} Jobs;

void jobs_add(Jobs *jobs, Job job);
void jobs_free(Jobs *jobs);

typedef enum { RESULT_OK, RESULT_SKIPPED, RESULT_FAILED, RESULT_KINDS } ResultKind;

typedef struct {
    const Job *job;
    ResultKind kind;
    cuflame_error error; /* if it failed */
    Strings warnings;
    double started; /* from seconds_now() */

    cuflame_flame *flame; /* as it is rendered */
    cuflame_render_options options;

    const char *device; /* NULL until the render has started */
    cuflame_render_status status;
    cuflame_image *image;
    cuflame_image *preview; /* for the contact sheet, where there is no `image` */
    char *partial_output;   /* where the picture so far goes after an interrupt, or NULL */
} Result;

/* Prints its warnings and its error, and with `json` its line of results. */
void result_report(const Result *result, bool json);
void result_free(Result *result);
