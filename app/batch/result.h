/* What came of a job, and its report. */
#pragma once

#include "job.h"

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
