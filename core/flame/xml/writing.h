/* The parts of the writer. */
#pragma once

#include "flame/flame.h"

#include <stdio.h>

/* Fails for want of memory. */
bool write_xform(FILE *out, const Xform *xform, bool is_final, const Flame *flame);
void write_palette(FILE *out, const Palette *palette);

/* What JWildfire says in a way of its own. The first calls the second. */
void write_jwildfire_settings(FILE *out, const Flame *flame);
void write_jwildfire_develop(FILE *out, const Flame *flame);
void write_jwildfire_weighting(FILE *out, const Weighting *weighting);
