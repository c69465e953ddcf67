/* The live picture: a quick draft after each change, then the true render, refined bit by bit.
 * Every call is for the window's thread, which plans the tasks; a worker carries them out. */
#pragma once

#include "change.h"
#include "cuflame.h"
#include "preview.h"
#include "window.h"
#include "worker.h"

typedef struct {
    SDL_Texture *texture; /* or NULL */
    cuflame_camera camera;
    unsigned subject; /* as the live render's was when the picture was begun */
} LivePicture;

typedef enum { PHASE_IDLE, PHASE_DRAFT, PHASE_SETTLE, PHASE_REFINE, PHASE_DONE } LivePhase;

typedef struct {
    Worker *worker;
    SDL_Renderer *renderer;
    bool is_accelerated; /* the renderer is */
    RenderSettings settings;
    cuflame_device_info device;
    bool on_gpu;
    bool stops_at_quality; /* else it refines past the flame's */
    bool is_dragged;       /* an edit is under the mouse */

    cuflame_flame *flame; /* what to show, at the window's size; or NULL */
    unsigned selection;   /* counts the flames that were shown */
    unsigned subject;     /* counts the changes from CHANGE_SUBJECT up */
    unsigned generation;  /* counts the changes that make the samples so far useless */
    LivePhase phase;
    double changed_at;                   /* seconds */
    bool stale;                          /* the picture was developed with another tone */
    int shrink;                          /* a draft's pixel is this many of the window's wide */
    double rate;                         /* samples a second, lately */
    double draft_allowance;              /* the samples for which the next draft has time */
    double developed_at;                 /* seconds */
    uint64_t samples, developed_samples; /* of the true render */
    double surplus_from; /* its seconds of iterating when it reached the flame's quality */
    cuflame_precision draft_precision; /* AUTO until it is chosen for this flame */
    double draft_precision_scale;      /* pixels a unit, when it was chosen */

    /* These two go with `flame`, whose density factor follows the pictures. */
    Exposing exposing;
    bool is_zoomed_in;

    /* As the latest picture of this flame found them. */
    bool is_aimed, is_past_precision;
    const char *why_plain; /* NULL, unless the view is so close that aiming was to be expected */
    double on_screen;      /* the share of the points in view; 1 where it was not measured */
    double hit_share;      /* of the steps */
    double covered;        /* the share of the latest draft's pixels that were hit */

    cuflame_render *render; /* the worker's alone */

    LivePicture draft, refined;
    cuflame_render_status status; /* of the latest task */
    double quality;               /* samples a pixel so far */
    cuflame_blank blank;
    cuflame_error error; /* why there is no picture, unless its status is CUFLAME_OK */
} LiveRender;

/* Takes over the devices, of which one is open. */
void live_render_start(LiveRender *live, const Window *window, cuflame_device_choice *devices,
                       RenderSettings settings);
void live_render_stop(LiveRender *live);

/* Takes over `flame`, which has the window's size. NULL shows nothing. */
void live_render_show(LiveRender *live, cuflame_flame *flame, Change change);

/* Its texture is NULL until there is a picture. */
const LivePicture *live_render_latest(const LiveRender *live);

/* Begins the next task if one is due: while the device is needed elsewhere, none past the flame's
 * quality. Returns true if one will fall due with time alone. */
bool live_render_update(LiveRender *live, bool device_is_needed);
