/* What the live picture and the thumbnails share: renders that end as pictures for SDL. */
#pragma once

#include "cuflame.h"
#include "worker.h"

#include <SDL.h>

/* How a flame's density factor is to follow its picture. */
typedef struct {
    double share;      /* of the way from `own_factor` to the metered one; 0 meters nothing */
    double own_factor; /* that the flame was read with */
    double bias;       /* on the metered one, for a flame whose brightness is not the usual */
} Exposing;

/* For a task that has been given one of the worker's devices. */
cuflame_render *preview_start(Worker *worker, cuflame_device *device, const cuflame_flame *flame,
                              const RenderSettings *settings, cuflame_error *error);

/* Sets the flame's density factor from its render, unless that would change it by less than the
 * share `leeway`. */
bool preview_expose(cuflame_render *render, cuflame_flame *flame, Exposing exposing, double leeway,
                    cuflame_error *error);

/* Develops a render of this flame, with the tone and the density factor that it now has, into an
 * opaque ARGB8888 surface. Unless `blank` is NULL, it is told whether and why there is nothing to
 * see. */
SDL_Surface *preview_develop(cuflame_render *render, cuflame_flame *flame, cuflame_blank *blank,
                             cuflame_error *error);
