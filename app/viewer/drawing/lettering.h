/* Turns a line of text into pixels: with the system's fonts where the viewer was built with
 * SDL2_ttf and finds one, and else with the built-in font. For the window's thread alone. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    int size; /* pixels */
    bool bold;
} Face;

/* The width in pixels. */
int lettering_measure(Face face, const char *text);
/* White on clear. NULL if there is nothing to draw. */
SDL_Surface *lettering_draw(Face face, const char *text);

/* Closes the fonts that were opened on the way. */
void lettering_release(void);
