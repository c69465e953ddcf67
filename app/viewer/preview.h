/* What the live picture and the thumbnails share: cheap settings, and pictures for SDL. */
#pragma once

#include "cuflame.h"

#include <SDL.h>

/* Fits the flame into a size, at exactly this many samples a pixel and with cheap filtering. */
void preview_simplify(cuflame_flame *flame, int width, int height, double quality);

/* Develops a render with this camera into an opaque ARGB8888 surface. `tone` may be NULL. */
SDL_Surface *preview_develop(cuflame_render *render, const cuflame_camera *camera,
                             const cuflame_tone *tone, cuflame_error *error);
