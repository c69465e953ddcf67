/* One picture of a batch: what it is to be, and what came of it. */
#pragma once

#include "cuflame.h"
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

typedef enum { RESULT_OK, RESULT_SKIPPED, RESULT_FAILED, RESULT_KINDS } ResultKind;

typedef struct {
    const Job *job;
    ResultKind kind;
    cuflame_error error; /* if it failed */
    Strings warnings;
    size_t warnings_shown;
    double started; /* from seconds_now() */

    cuflame_flame *flame; /* as it is rendered */
    cuflame_state *state; /* NULL, or the samples that it starts from */
    cuflame_render_options options;

    cuflame_device_info device; /* without a name until the render has started */
    cuflame_render_status status;
    cuflame_outcome outcome;
    bool had_goal; /* of time or noise */
    bool has_saved_state;
    int strips; /* 0 if it was made in one piece */
    cuflame_image *image;
    cuflame_image *preview; /* for the contact sheet, where there is no `image` */
    char *partial_output;   /* where the picture so far goes after an interrupt, or NULL */
} Result;

/* Adds a warning that cannot wait for the report. Takes over `text`. */
void result_warn_now(Result *result, char *text);

/* Prints its warnings and its error, and with `json` its line of results. */
void result_report(const Result *result, bool json);
void result_free(Result *result);
