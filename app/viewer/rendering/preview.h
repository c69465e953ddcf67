/* What the live picture and the thumbnails share: renders that end as pictures for SDL. */
#pragma once

#include "cuflame.h"
#include "worker.h"

#include <SDL.h>

/* For a task that has been given one of the worker's devices. */
cuflame_render *preview_start(Worker *worker, cuflame_device *device, const cuflame_flame *flame,
                              const RenderSettings *settings, cuflame_error *error);

/* Develops a render of this flame, with the tone that the flame now has, into an opaque ARGB8888
 * surface. Unless `blank` is NULL, it is told whether and why there is nothing to see. */
SDL_Surface *preview_develop(cuflame_render *render, cuflame_flame *flame, cuflame_blank *blank,
                             cuflame_error *error);
