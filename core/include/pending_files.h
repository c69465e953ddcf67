/* Public calls on flame files. */
#pragma once

#include "cuflame.h"

#pragma GCC visibility push(default)

/* The settings of a flame that a caller is going to replace, as bits. */
typedef enum {
    CUFLAME_REPLACE_SIZE = 1 << 0,
    CUFLAME_REPLACE_VIEW = 1 << 1, /* centre, scale, zoom and rotation */
    CUFLAME_REPLACE_QUALITY = 1 << 2,
    CUFLAME_REPLACE_SUPERSAMPLE = 1 << 3,
    CUFLAME_REPLACE_BRIGHTNESS = 1 << 4,
    CUFLAME_REPLACE_GAMMA = 1 << 5,
    CUFLAME_REPLACE_VIBRANCY = 1 << 6,
    CUFLAME_REPLACE_BACKGROUND = 1 << 7,
    CUFLAME_REPLACE_PALETTE = 1 << 8,
    /* This one the reader replaces itself. Editors save the quality of their preview, so a flame
     * in any dialect but flam3's and cuflame's gets 200 for a quality under 50, and a warning. */
    CUFLAME_REPLACE_PREVIEW_QUALITY = 1 << 9
} cuflame_replacement;

/* cuflame_pack_read and cuflame_pack_parse, but a fault in a setting that is to be replaced does
 * not fail its flame, which gets a default there. A size stays as it is, since the view depends on
 * it, or is 0 by 0 if it cannot be read: validate the flame after replacing it. */
cuflame_pack *cuflame_pack_read_replacing(const char *path, const cuflame_read_options *options,
                                          unsigned replaced, cuflame_error *error);
cuflame_pack *cuflame_pack_parse_replacing(const void *bytes, size_t size,
                                           const cuflame_read_options *options, unsigned replaced,
                                           cuflame_error *error);

/* About how many bytes of memory the pack and its flames take. */
uint64_t cuflame_pack_memory(const cuflame_pack *pack);

/* For a PNG that cuflame wrote, the precision that its render was asked for. Else AUTO. */
cuflame_precision cuflame_pack_precision(const cuflame_pack *pack);

/* The red, green and blue, from 0 to 1, that the flame's palette gives a colour from 0 to 1. */
void cuflame_flame_palette_color(const cuflame_flame *flame, double color, double rgb[3]);

/* flam3's `apo_palette`: drops the palette's last entry, so that a colour is looked up at one less
 * than the number of entries, as in Apophysis. A flame that does so already stays as it is. */
void cuflame_flame_trim_palette(cuflame_flame *flame);

/* For suggesting a variation, a palette or any other name: `word` if `typed` could be a slip for
 * it, and is nearer to it than to `best`. Otherwise `best`, which may be NULL. */
const char *cuflame_nearer_word(const char *typed, const char *word, const char *best);

#pragma GCC visibility pop
