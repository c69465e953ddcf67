/* Small things that every part of the viewer uses. */
#pragma once

#include "support.h"

#include <SDL.h>

/* ARGB8888, and clear. */
SDL_Surface *surface_new(int width, int height);
bool is_accelerated(SDL_Renderer *renderer);

double clamped(double value, double low, double high);
/* The remainder from 0 to count - 1, of negative numbers too. */
int wrapped(int number, int count);
