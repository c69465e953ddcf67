/* The formats of palette files. Each adds what it finds in a decoded text, which may be nothing. */
#pragma once

#include "palette/palettes.h"

/* Entries such as `name { gradient: index=0 color=255 ... }`. */
bool read_gradients(cuflame_palettes *palettes, const char *text, cuflame_error *error);

/* A colour a line, such as `255 128 0  any remark`. The palette is named after `path`. */
bool read_map(cuflame_palettes *palettes, const char *text, const char *path, cuflame_error *error);
