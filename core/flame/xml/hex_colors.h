/* Colours as hexadecimal text. */
#pragma once

#include "flame/flame.h"

typedef enum { HEX_RGB, HEX_RGBA, HEX_PADDED_RGB } HexLayout;

/* Stores up to `capacity` colours, and returns how many whole ones there are; -1 if the text has
 * anything but digits and white space. `expected` is the count that the file gives, or 0. */
int hex_colors_parse(const char *text, HexLayout layout, int expected, Color *colors, int capacity);

/* flam3 misreads the spaces that it writes for leading zeros: it takes three bytes wherever the
 * next digits are, and then moves on six characters. Its pictures have those colours, and this
 * gives them in place of `count` parsed ones. Returns whether any changed. */
bool hex_colors_as_flam3(const char *text, Color *colors, int count);
