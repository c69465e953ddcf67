/* The sets of palettes that the editor offers. */
#pragma once

#include "editor.h"

typedef enum { SHELF_OWN, SHELF_FLAM3, SHELF_FILE, SHELF_COUNT } ShelfSet;

/* Start it from zero, with its editor. */
typedef struct {
    Editor *editor;
    cuflame_palettes *loaded[SHELF_COUNT]; /* the first set is the document's */
    ShelfSet shown;
} PaletteShelf;

const cuflame_palettes *shelf_palettes(const PaletteShelf *shelf);

/* Both show the set a moment later. A file with one palette, such as a picture, also colours the
 * flame. */
void shelf_open_flam3(PaletteShelf *shelf);
void shelf_open_file(PaletteShelf *shelf, const char *path);

/* After the background worker has ended. */
void shelf_release(PaletteShelf *shelf);
