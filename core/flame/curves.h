/* Tone curves, as tables for the tone map. */
#pragma once

#include "flame/flame.h"

/* What a curve makes of a level from 0 to 1. */
double curve_at(const Curve *curve, double level);

/* Writes what CURVE_ALL and then the curve `channel` make of `count` even steps from 0 to 1.
 * `curves` are a flame's CURVE_COUNT curves. */
void curves_tabulate(const Curve *curves, int channel, float *table, int count);
