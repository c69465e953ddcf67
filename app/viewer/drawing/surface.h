/* Pictures in memory, in the one form in which they are handed to SDL. */
#pragma once

#include <SDL.h>

/* ARGB8888, and clear. */
SDL_Surface *surface_new(int width, int height);

/* Makes the corners clear. The radius is in pixels. */
void surface_round_corners(SDL_Surface *surface, int radius);
