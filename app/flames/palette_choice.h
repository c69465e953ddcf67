/* What --palette names: a built-in palette, a file of palettes, or one palette in a file. */
#pragma once

#include "cuflame.h"

typedef struct {
    const char *text;           /* NAME, FILE or FILE:NAME; NULL if the option was not given */
    cuflame_palettes *palettes; /* once it is open; the caller frees them */
    int index;                  /* of the one that is named, or -1 */
} PaletteChoice;

/* Does nothing without a text. Says why if it fails. */
bool palette_choice_open(PaletteChoice *choice);
