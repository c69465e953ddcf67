/* What came of a job, and its report. */
#pragma once

#include "job.h"
#include "state_save.h"

typedef enum { RESULT_OK, RESULT_SKIPPED, RESULT_FAILED, RESULT_KINDS } ResultKind;

typedef struct {
    const Job *job;
    ResultKind kind;
    cuflame_error error; /* if it failed */
    Strings warnings;
    size_t warnings_shown;
    double started; /* from seconds_now() */

    cuflame_flame *flame;    /* as it is rendered */
    cuflame_flame *original; /* before options changed it; NULL for a frame */
    cuflame_state *state;    /* NULL, or the samples that it starts from */
    cuflame_render_options options;
    uint64_t input_bytes; /* that the command's flames take in memory meanwhile */

    cuflame_device_info device; /* without a name until the render has started */
    cuflame_render_status status;
    cuflame_outcome outcome;
    bool is_rendered; /* to the end, even if a file was lost */
    bool had_goal;    /* of time or noise */
    bool has_saved_state;
    bool has_warned_of_overwriting;
    int strips; /* 0 if it was made in one piece */
    cuflame_image *image;
    cuflame_image *preview; /* for the contact sheet, where there is no `image` */
    char *partial_output;   /* where the picture so far goes after an interrupt, or NULL */
} Result;

/* Adds a warning that cannot wait for the report. Takes over `text`. */
void result_warn_now(Result *result, char *text);

/* Adds one that is only for the JSON, as it has been printed for another picture. */
void result_warn_unseen(Result *result, char *text);

/* Makes `cause` the error, unless its status is CUFLAME_OK. An earlier error becomes a warning. */
void result_add_failure(Result *result, const cuflame_error *cause);

/* Makes the state at the job's `state_output` the one that the render starts from. */
bool result_resume_saved_state(Result *result, cuflame_error *error);

/* state_save_end for the job's state, which notes the outcome and warns at once. */
bool result_end_save(Result *result, StateSave *save, bool was_written, cuflame_error *error);

/* Prints its warnings and its error, and with `json` its line of results. */
void result_report(const Result *result, bool json);
void result_free(Result *result);
