/* flam3's numbered palettes, read from its own file when a flame first asks for one. */
#pragma once

#include "flame/flame.h"

#include <libxml/tree.h>

enum { LIBRARY_COLORS = 256 };

/* Starts as zeros. */
typedef struct {
    bool was_sought;
    xmlDoc *document;
} PaletteLibrary;

/* $flam3_palettes, or where the flam3-palette package has the file. */
const char *palette_library_path(void);

/* False if the file cannot be read. */
bool palette_library_open(PaletteLibrary *library);
void palette_library_close(PaletteLibrary *library);

/* Gives a palette of an open library, its hue moved by `turns`. False if there is none. */
bool palette_library_get(const PaletteLibrary *library, int number, double turns,
                         Color colors[LIBRARY_COLORS]);
