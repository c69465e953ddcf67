/* The size of JWildfire's histogram, which it calls the raster. Its camera and its number of
 * samples both follow that size, and so follow the filter. */
#pragma once

#include "flame/flame.h"

/* How far from its centre a kernel reaches, in radii. */
double jwildfire_kernel_support(JwildfireKernel kernel);

/* The whole bins that a filter spans, and its taps along a side, which are odd. */
int jwildfire_filter_span(JwildfireKernel kernel, double radius, int supersample);
int jwildfire_filter_taps(JwildfireKernel kernel, double radius, int supersample);

/* The bins that the raster has on each side of the picture. */
int jwildfire_border(const Flame *flame, int supersample);

/* The samples that each unit of quality stands for, without the zoom. */
double jwildfire_samples_per_quality(const Flame *flame);
