/* A palette as JWildfire has it, and the range of a picture's paints. */
#pragma once

#include "program/moment.h"

#include <stdint.h>

/* Writes PAINT_COUNT of them. */
void paints_write(const Palette *palette, uint32_t *paints);

/* JWildfire's lookup, which reaches the last entry only past the colour 1. */
Color paints_lookup(const Palette *palette, double color);

/* One of 0 to 255, for a share of the full. */
double level_of(double share);

/* The highest level that a hit of this flame may have. */
double paints_highest_level(const Flame *flame, const Palette *palette, uint32_t needs);
