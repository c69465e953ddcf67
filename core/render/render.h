/* A render, as the rest of the library sees it. */
#pragma once

#include "program/device.h"
#include "program/moment.h"
#include "render/lineage.h"

typedef struct cuflame_render {
    Device *device;
    Flame *look;                    /* gives the size, the sampling and the tone */
    cuflame_render_options options; /* with what AUTO came to */
    cuflame_dispatch dispatch_asked;
    Compiled compiled;
    Darkroom room;
    Tally tally;
    uint64_t samples_wanted;
    uint64_t jobs;    /* so far; each draws its own random numbers */
    uint64_t job_end; /* the tally's samples once the open job is done */
    uint64_t retries; /* those of the tally's samples that made up for escapes */
    Lineage lineage;  /* as of the latest save or resume */
    double iterate_seconds, develop_seconds;
} Render;

/* cuflame_render_start for a picture made of several moments, which need not outlive the call. */
Render *render_start(Device *device, const Flame *look, const Moment *moments, int count,
                     const cuflame_render_options *options, cuflame_error *error);

/* The same for a strip, which is developed into an image of its own height. With one seed, all
 * strips of a picture see the same points. */
Render *render_start_rows(Device *device, const Flame *look, const Moment *moments, int count,
                          const cuflame_render_options *options, Rows rows, cuflame_error *error);

/* Readies an empty render's device for a run whose length is not known. */
bool render_leave_open_ended(Render *render, bool long_run, cuflame_error *error);

/* Whether the flame's quality takes long enough to pay for compiling a kernel. */
bool render_is_long(const Render *render);

/* A new job replaces an open one. Each call of render_work does a short piece of it. */
void render_open_job(Render *render, uint64_t samples);
bool render_work(Render *render, cuflame_error *error);

/* The samples that the quality still lacks, with those that would make up for escapes. */
uint64_t render_samples_missing(const Render *render);

/* Books the escapes that have been made up for, so that they do not count as samples done. */
void render_count_retries(Render *render);

/* Drops the open job, and makes the quality so far the one that is wanted. */
void render_settle(Render *render);

static inline uint64_t tally_counted(Tally tally)
{
    return tally.samples - tally.escapes;
}

/* The quality that these samples give the flame. */
double tally_quality(Tally tally, const Flame *flame);
