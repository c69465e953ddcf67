/* The formats of palette files. Each adds what it finds, which in a text may be nothing. */
#pragma once

#include "input/bytes.h"
#include "palette/palettes.h"

/* Entries such as `name { gradient: index=0 color=255 ... }`. */
bool read_gradients(cuflame_palettes *palettes, const char *text, cuflame_error *error);

/* A colour a line, such as `255 128 0  any remark`. The palette is named after `path`. */
bool read_map(cuflame_palettes *palettes, const char *text, const char *path, cuflame_error *error);

/* Any file that cuflame_pack_parse takes. */
bool read_flames(cuflame_palettes *palettes, const Bytes *file, cuflame_error *error);

/* The bytes of a PNG or a JPEG. The palette is named after `path`. */
bool read_picture(cuflame_palettes *palettes, cuflame_file_format format, const void *bytes,
                  size_t size, const char *path, cuflame_error *error);
