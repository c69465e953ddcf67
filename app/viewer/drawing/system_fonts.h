/* The calls of lettering.h for the desktop's own fonts. Both fail if there is none. */
#pragma once

#include "lettering.h"

bool system_fonts_measure(Face face, const char *text, int *width);
SDL_Surface *system_fonts_draw(Face face, const char *text, int width);
void system_fonts_release(void);
