/* The live picture: a quick draft after each change, then the true render, refined step by step.
 * Every call is for the window's thread, which plans the steps; a worker carries them out. */
#pragma once

#include "cuflame.h"
#include "worker.h"

#include <SDL.h>

/* What differs from the flame before, from the least work to the most. */
typedef enum {
    CHANGE_QUALITY, /* the samples so far still count */
    CHANGE_TONE,    /* they need only be developed again */
    CHANGE_VIEW,    /* centre, scale, rotation or size: old pictures can be moved into place */
    CHANGE_SUBJECT  /* anything else */
} Change;

typedef struct {
    SDL_Texture *texture; /* or NULL */
    cuflame_camera camera;
    unsigned subject; /* as the painter's was when the picture was begun */
} Picture;

typedef enum { PHASE_IDLE, PHASE_DRAFT, PHASE_SETTLE, PHASE_REFINE, PHASE_DONE } Phase;

typedef struct {
    Worker *worker;
    SDL_Renderer *renderer;
    cuflame_render_options options;
    cuflame_device_info device;
    bool on_gpu;
    bool stops_at_quality; /* else it refines past the flame's */

    cuflame_flame *flame; /* what to show, at the window's size; or NULL */
    unsigned subject;     /* counts CHANGE_SUBJECT */
    unsigned generation;  /* counts the changes that make the samples so far useless */
    Phase phase;
    double changed_at;                   /* seconds */
    bool stale;                          /* the picture was developed with another tone */
    int shrink;                          /* a draft's pixel is this many of the window's wide */
    double rate;                         /* samples a second, lately */
    double draft_allowance;              /* the samples for which the next draft has time */
    double developed_at;                 /* seconds */
    uint64_t samples, developed_samples; /* of the true render */
    double surplus_from; /* its seconds of iterating when it reached the flame's quality */
    cuflame_precision draft_precision; /* set it to AUTO for another flame */
    double draft_precision_scale;      /* pixels a unit, when it was chosen */

    cuflame_render *render; /* the worker's alone */

    Picture draft, refined;
    cuflame_render_status status; /* of the latest step */
    double quality;               /* samples a pixel so far */
    cuflame_blank blank;
    cuflame_error error; /* why there is no picture, unless its status is CUFLAME_OK */
} Painter;

/* Takes over an engine that is open. */
void painter_start(Painter *painter, SDL_Renderer *renderer, Engine engine,
                   cuflame_render_options options);
void painter_stop(Painter *painter);

/* Takes over `flame`, which has the window's size. NULL shows nothing. */
void painter_show(Painter *painter, cuflame_flame *flame, Change change);

/* Begins the next step if one is due: while the device is needed elsewhere, none past the flame's
 * quality. Returns true if one will fall due with time alone. */
bool painter_update(Painter *painter, bool device_is_needed);
