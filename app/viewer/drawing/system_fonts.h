/* Turns a line of text into pixels, in the desktop's own fonts. For the window's thread alone. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    int size; /* pixels */
    bool bold;
} Face;

/* Fails if there is no font to draw with, and says so. */
bool system_fonts_start(void);
void system_fonts_stop(void);

/* The width in pixels. */
int system_fonts_measure(Face face, const char *text);
/* White on clear. NULL if there is nothing to draw. */
SDL_Surface *system_fonts_draw(Face face, const char *text);
