/* What the live picture and the thumbnails share: cheap settings, and pictures for SDL. */
#pragma once

#include "cuflame.h"

#include <SDL.h>

/* Fits the flame into a size, at exactly this many samples a pixel and with cheap filtering. */
void preview_simplify(cuflame_flame *flame, int width, int height, double quality);

/* Develops a render of this flame, with the tone that the flame now has, into an opaque ARGB8888
 * surface. Unless `blank` is NULL, it is told whether and why there is nothing to see. */
SDL_Surface *preview_develop(cuflame_render *render, cuflame_flame *flame, cuflame_blank *blank,
                             cuflame_error *error);
