/* A set of named palettes, and how to build one. */
#pragma once

#include "cuflame.h"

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
