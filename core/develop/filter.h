/* The spatial filters that take bins to pixels. */
#pragma once

#include "cuflame.h"

/* The shape's value at `x`, and how far from zero it reaches. */
double filter_value(cuflame_filter shape, double x);
double filter_support(cuflame_filter shape);

/* Mitchell and Netravali's family of cubics, at a distance. */
double filter_cubic(double b, double c, double x);

/* In bins. It has the parity of the supersampling, so that it is centred on a pixel. */
int filter_width(const cuflame_sampling *sampling);

/* The bins by which it reaches beyond a pixel's own, on each side. */
int filter_margin(const cuflame_sampling *sampling);

/* Writes filter_width weights that sum to 1. */
void filter_weights(const cuflame_sampling *sampling, float *weights);
