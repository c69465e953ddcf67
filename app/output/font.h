/* Draws text into a picture, in a small bitmap font of fixed width. It has the characters of
 * ASCII; an accented Latin letter loses its accent, and any other character is a box. */
#pragma once

#include "cuflame.h"

/* A character's cell at scale 1, in pixels, with the gaps to the next character and line. */
enum { FONT_WIDTH = 6, FONT_HEIGHT = 11 };

typedef struct {
    int scale;     /* pixels along a dot's side, from 1 */
    uint32_t rgb;  /* 0xRRGGBB */
    int max_width; /* unless it is 0, a text that is wider ends in "..." */
} TextStyle;

/* Draws one line of UTF-8 with its top left corner at x, y, and returns its width. What falls
 * outside the picture, which is RGB8 or RGBA8, is left out. */
int font_draw(cuflame_image *image, int x, int y, const char *text, TextStyle style);

/* The width that `font_draw` would return. */
int font_measure(const char *text, TextStyle style);
