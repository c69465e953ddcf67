/* libcuflame: palettes and new flames. */
#ifndef CUFLAME_BREEDING_H
#define CUFLAME_BREEDING_H

#include "cuflame.h"

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* ---- Palettes ---- */

/* One or more named palettes. */
typedef struct cuflame_palettes cuflame_palettes;

/* The library's own set, which needs no file. */
cuflame_palettes *cuflame_palettes_builtin(cuflame_error *error);
/* Reads a .ugr, .gradient or .map file, told apart by content. Messages leave the file's name to
 * the caller. */
cuflame_palettes *cuflame_palettes_read(const char *path, cuflame_error *error);
void cuflame_palettes_free(cuflame_palettes *palettes);

int cuflame_palettes_count(const cuflame_palettes *palettes);
/* Owned by the set; NULL if there is no such index. */
const char *cuflame_palettes_name(const cuflame_palettes *palettes, int index);

/* Replaces the flame's colours by those of one palette. On failure the flame is as it was. */
bool cuflame_flame_set_palette(cuflame_flame *flame, const cuflame_palettes *palettes, int index,
                               cuflame_error *error);

/* ---- Breeding ---- */

typedef struct {
    uint64_t seed; /* the same seed, parents and options give the same flame */
    /* Names between commas, such as "julian,spherical": new xforms use only these. NULL leaves
     * the choice open. */
    const char *variations;
    /* As in a <symmetry> element: N-fold, and mirrored too if negative. 1 is none, and 0 leaves
     * it to chance. */
    int symmetry;
    /* The new flame takes one of these. With NULL a random flame takes a built-in palette, and a
     * child mostly keeps a parent's. */
    const cuflame_palettes *palettes;
    int palette_index; /* counted from 1; 0 leaves it to chance */
} cuflame_breeding_options;

/* Each tries candidates on one CPU thread, passes over the dull and the diverging, and returns
 * one that is framed and exposed. They fail if none shows a picture. `options` may be NULL.
 * A random flame is 1920x1080, and a child has its first parent's size and sampling. */
cuflame_flame *cuflame_flame_random(const cuflame_breeding_options *options, cuflame_error *error);
cuflame_flame *cuflame_flame_mutate(const cuflame_flame *parent,
                                    const cuflame_breeding_options *options, cuflame_error *error);
cuflame_flame *cuflame_flame_cross(const cuflame_flame *mother, const cuflame_flame *father,
                                   const cuflame_breeding_options *options, cuflame_error *error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
