/* The Voronoi diagram of some points, closed by three more that lie far outside. */
#pragma once

#include "variations/figures/host/sketch.h"

enum { VORONOI_MOST_SITES = 1000 };

typedef enum { VORONOI_BY_AREA, VORONOI_BY_SITE, VORONOI_AT_RANDOM } VoronoiColoring;

typedef struct {
    bool outlined, filled;
    double outline_color;
    VoronoiColoring coloring;
} VoronoiStyle;

/* A row is the three corners of a triangle, its colour, and 1 if it stands for the line between the
 * first two corners. */
void voronoi_draw(Table *table, const vec3 *sites, int count, VoronoiStyle style);
