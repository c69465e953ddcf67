/* A set of named palettes, and how to build one. */
#pragma once

#include "flame/flame.h"

/* 256 entries of 8 bits are what every flame program reads. */
enum { PALETTE_ENTRIES = 256, MOST_PALETTES = 100000 };

/* A colour at a place along a palette, whose entries lie from 0 to 1. */
typedef struct {
    double place;
    unsigned char rgb[3];
} Stop;

/* An empty set. */
cuflame_palettes *palettes_new(cuflame_error *error);

/* Adds the palette that runs straight from stop to stop. There is at least one, and their places
 * do not fall. The name is `name_length` bytes long. */
bool palettes_add(cuflame_palettes *palettes, const char *name, size_t name_length,
                  const Stop *stops, int count, cuflame_error *error);

/* The same, under the name of a file without its folder and extension. */
bool palettes_add_file(cuflame_palettes *palettes, const char *path, const Stop *stops, int count,
                       cuflame_error *error);

bool palettes_add_copy(cuflame_palettes *palettes, const char *name, const Palette *palette,
                       cuflame_error *error);

/* Keeps the place of one that has no colours, so that the others keep their numbers. Its use fails
 * with the `reason`, which is static. */
bool palettes_add_gap(cuflame_palettes *palettes, const char *name, const char *reason,
                      cuflame_error *error);
