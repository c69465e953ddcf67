/* How far in the view is, and how much of its exposure the window therefore takes over. */
#pragma once

#include "overrides.h"
#include "preview.h"
#include "worker.h"

typedef enum { EXPOSE_WHEN_ZOOMED, EXPOSE_ALWAYS, EXPOSE_NEVER } ExposureMode;

typedef struct {
    ExposureMode mode;
    bool has_usual_brightness; /* --auto-expose has replaced the flames' own */
    unsigned selection;        /* counts the calls of depth_measure */
    double as_read; /* 1, or how far in the selected flame already was when it was read */
} Depth;

Depth depth_start(const Overrides *overrides);

/* For a newly selected flame, which may be NULL. Sets `as_read`, at once or a moment later. */
void depth_measure(Depth *depth, Worker *worker, cuflame_flame *as_read);

/* How many times closer the first flame's view is. */
double zoom_between(cuflame_flame *flame, cuflame_flame *as_read);
bool depth_is_close(double times_closer);

Exposing depth_exposing(const Depth *depth, cuflame_flame *flame, cuflame_flame *as_read);
