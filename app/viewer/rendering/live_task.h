/* One task of the live render, as the window's thread plans it and the worker carries it out. */
#pragma once

#include "cuflame.h"
#include "preview.h"
#include "worker.h"

#include <SDL.h>

typedef struct {
    double draft_seconds; /* of iterating */
    double min_slice;     /* fewer samples at once would leave the device mostly idle */
    double min_draft;     /* samples, however slow they are */
    double first_rate;    /* samples a second, until there is a measurement */
} Pace;

Pace pace_of(const cuflame_device_info *device);

typedef struct {
    Task base;
    cuflame_render **render; /* where it is kept from one task to the next */
    unsigned selection, subject, generation;
    bool is_draft;
    bool starts; /* a new render; else it goes on with the one there is */
    cuflame_flame *flame;
    cuflame_flame *unshrunk; /* NULL, or what a draft stands for, if its view is close */
    bool is_close;
    Exposing exposing;
    RenderSettings settings;
    uint64_t target; /* iterate until there are this many samples, */
    double seconds;  /* or for this long */
    bool develop;    /* even if the target was not reached */

    cuflame_device_info device; /* in and out, for a GPU that fails gives way */
    double rate;                /* likewise */
    double took;                /* seconds */
    cuflame_render_status status;
    cuflame_sampler_status sampler;
    cuflame_density density; /* only of a close view that was developed */
    bool is_past_precision;  /* found only by a task that starts */
    cuflame_blank blank;
    SDL_Surface *surface; /* or NULL */
} LiveTask;

/* Both are a task's `run`. A render must go before its device, which the worker frees. */
bool live_task_run(Task *base);
bool live_task_free_render(Task *base);
