/* Hamid Naderi Yeganeh's drawings of many lines (presets 0 to 9) or circles (10 to 19). */
#pragma once

#include "variations/figures/host/sketch.h"

enum { HAMID_MOST_STROKES = 1000000 };

/* Each scales some term of the formulas. At 1 they give the artist's own. */
typedef struct {
    double a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p;
} HamidFactors;

/* A circle is written as a line from its centre, with its radius in place of the other end. */
void hamid_draw(Table *table, int preset, int count, HamidFactors factors);
