/* A render, as the rest of the library sees it. */
#pragma once

#include "render/device.h"
#include "render/moment.h"

typedef struct cuflame_render {
    Device *device;
    Flame *look;                    /* gives the size, the sampling and the tone */
    cuflame_render_options options; /* with what AUTO came to */
    Compiled compiled;
    Darkroom room;
    Tally tally;
    uint64_t samples_wanted;
    uint64_t jobs;    /* so far; each draws its own random numbers */
    uint64_t job_end; /* the tally's samples once the open job is done */
    uint64_t retries; /* those of the tally's samples that made up for escapes */
    double iterate_seconds, develop_seconds;
} Render;

/* cuflame_render_start for a picture made of several moments, which need not outlive the call. */
Render *render_start(Device *device, const Flame *look, const Moment *moments, int count,
                     const cuflame_render_options *options, cuflame_error *error);

/* The same for a strip, which is developed into an image of its own height. With one seed, all
 * strips of a picture see the same points. */
Render *render_start_rows(Device *device, const Flame *look, const Moment *moments, int count,
                          const cuflame_render_options *options, Rows rows, cuflame_error *error);
