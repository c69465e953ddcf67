/* What --palette and --palettes name: a set of palettes, and some of those in it. A set is
 * "builtin", "flam3" or a file. A colon and a name or a number may follow, and the built-in
 * palettes also go by their names alone. */
#pragma once

#include "cuflame.h"

typedef struct {
    const char *text;           /* NULL if the option was not given */
    cuflame_palettes *palettes; /* once it is open; the caller frees them */
    int index;                  /* of the one that is named, or -1 */
} PaletteChoice;

/* Does nothing without a text. Says why if it fails. */
bool palette_choice_open(PaletteChoice *choice);

/* The file that the text of either option names, or NULL. Release it with free(). */
char *palette_file_of(const char *text);

typedef struct {
    cuflame_palettes *palettes;
    int *indices;
    size_t count;
} PaletteList;

/* Takes a whole set, or names, numbers and ranges with commas between them. It stops at one more
 * than `most`, and says why if it fails. Free the list in either case. */
bool palette_list_open(PaletteList *list, const char *text, size_t most);
void palette_list_free(PaletteList *list);
