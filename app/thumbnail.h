/* Shrinks pictures. */
#pragma once

#include "cuflame.h"

/* Brings `width` and `height` down in proportion, until neither is over `longest`. */
void thumbnail_size(int *width, int *height, int longest);

/* An RGB8 copy of that size, on black where `image` is transparent. */
cuflame_image *thumbnail_new(const cuflame_image *image, int longest);
