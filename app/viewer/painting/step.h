/* One step of the live picture, as the painter plans it and its worker carries it out. */
#pragma once

#include "painter.h"

typedef struct {
    double draft_seconds; /* of iterating */
    double min_slice;     /* fewer samples at once would leave the device mostly idle */
    double min_draft;     /* samples, however slow they are */
    double first_rate;    /* samples a second, until there is a measurement */
} Pace;

Pace pace_of(const cuflame_device_info *device);

typedef struct {
    Task task;
    Painter *painter;
    unsigned subject, generation;
    bool is_draft;
    bool starts; /* a new render; else it goes on with the one there is */
    cuflame_flame *flame;
    cuflame_render_options options;
    uint64_t target; /* iterate until there are this many samples, */
    double seconds;  /* or for this long */
    bool develop;    /* even if the target was not reached */

    cuflame_device_info device; /* in and out, for a GPU that fails gives way */
    double rate;                /* likewise */
    double took;                /* seconds */
    cuflame_render_status status;
    cuflame_blank blank;
    SDL_Surface *surface; /* or NULL */
} Step;

/* Both are a task's `run`. A render must go before its device, which the worker frees. */
bool step_run(Task *task, Worker *worker);
bool step_free_render(Task *task, Worker *worker);
