/* What came of an assignment, and its report. */
#pragma once

#include "assignment.h"
#include "clock.h"
#include "cuflame.h"
#include "render_settings.h"
#include "string_list.h"

typedef enum { RESULT_OK, RESULT_SKIPPED, RESULT_FAILED, RESULT_KINDS } ResultKind;

typedef struct {
    const Assignment *assignment;
    ResultKind kind;
    cuflame_error error; /* if it failed */
    Strings warnings;
    size_t warnings_shown;
    double started; /* from seconds_now() */

    cuflame_flame *flame;    /* as it is rendered */
    cuflame_flame *original; /* before options changed it; NULL for a frame */
    cuflame_state *state;    /* NULL, or the samples that it starts from */
    RenderSettings settings;
    uint64_t input_bytes; /* that the command's flames take in memory meanwhile */

    cuflame_result *render;    /* NULL until its request has been run */
    cuflame_result *thumbnail; /* for the contact sheet, where the render has no image */
    bool had_goal;             /* of time or noise, and ran to it */
    bool has_warned_of_overwriting;
    char *partial_output; /* where the picture so far goes after an interrupt, or NULL */
} Result;

/* As the render's getters, and NULL where there is no render. */
const cuflame_image *result_image(const Result *result);
const cuflame_device_info *result_device(const Result *result);

/* Gives the flame what auto-exposure chose, if anything, so that the picture's file holds it. */
void result_note_exposure(Result *result);

/* Adds a warning that cannot wait for the report. Takes over `text`. */
void result_warn_now(Result *result, char *text);

/* Adds one that is only for the JSON, as it has been printed for another picture. */
void result_warn_unseen(Result *result, char *text);

/* Makes `cause` the error, unless it is NULL. An earlier error becomes a warning. */
void result_add_failure(Result *result, const cuflame_error *cause);

/* Prints its warnings and its error, and with `json` its line of results. */
void result_report(const Result *result, bool json);
void result_free(Result *result);
