/* A render, as the rest of the library sees it. */
#pragma once

#include "device/device.h"
#include "render/subject.h"
#include "state/measures.h"
#include "state/used_seeds.h"

typedef struct cuflame_render {
    Device *device;
    Flame *flame; /* gives the size, the sampling and the tone */
    bool is_blurred_frame;
    uint64_t seed;
    Workload workload; /* as the flame's quality has it */
    cuflame_dispatch dispatch;
    cuflame_precision precision;
    Patience stop; /* the request's, which replaces the device's */
    Compiled compiled;
    Aim *aim; /* NULL for the plain sampler */
    const char *why_plain;
    DevelopParams params;
    ShadowFrames shadows;
    SampleCounts counts;
    uint64_t samples_wanted;
    uint64_t jobs;        /* so far; each draws its own random numbers */
    uint64_t job_end;     /* the samples of `counts` once the open job is done */
    uint64_t retries;     /* those of them that made up for escapes */
    UsedSeeds used_seeds; /* as of the latest save or resume */
    double iterate_seconds, develop_seconds;
} Render;

/* Where every render starts. It is developed into an image of the height of `rows`, and does not
 * need the subject any more. All strips of one subject see the same points. */
Render *render_open(Device *device, Subject *subject, Rows rows, cuflame_error *error);

static inline Rows all_rows(const Flame *flame)
{
    return (Rows){0, flame->camera.height};
}

/* Where some rows of the whole histogram begin among the render's bins. */
static inline size_t render_first_bin(const Render *render, BinGrid rows)
{
    return (size_t)(rows.top - render->params.grid.top) * rows.width;
}

/* The same for rows of the shadow maps. */
static inline size_t render_first_shadow_bin(const Render *render, BinGrid rows)
{
    return grid_bin_count(render->params.grid) + (size_t)rows.top * rows.width;
}

/* Readies an empty render's device for a run whose length is not known. */
bool render_leave_open_ended(Render *render, double kernel_samples, cuflame_error *error);

/* A new job replaces an open one. Each call of render_work does a short piece of it. */
void render_open_job(Render *render, uint64_t samples);
bool render_work(Render *render, cuflame_error *error);

/* The samples that the quality still lacks, with those that would make up for escapes. */
uint64_t render_samples_missing(const Render *render);

/* Books the escapes that have been made up for, so that they do not count as samples done. */
void render_count_retries(Render *render);

/* Drops the open job, and makes the quality so far the one that is wanted. */
void render_settle(Render *render);
