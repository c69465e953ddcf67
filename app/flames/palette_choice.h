/* What --palette names: a built-in palette, a file of palettes, or one palette in a file. */
#pragma once

#include "cuflame.h"

/* `text` is NAME, FILE or FILE:NAME. Returns the set, and sets `index` to the named palette's, or
 * to -1 if any will do. */
cuflame_palettes *palette_choice_open(const char *text, int *index, cuflame_error *error);
