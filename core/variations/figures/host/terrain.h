/* A landscape by the diamond-square method of Fournier, Fussell and Carpenter. */
#pragma once

#include "variations/figures/host/sketch.h"

typedef struct {
    double levels, roughness, height, seed;
    double refinements;        /* each halves the triangles' sides, and then smooths them */
    double passes, lambda, mu; /* of Taubin's smoothing */
} Terrain;

/* The corners of a square grid, line by line, with 2^(levels + refinements) cells each way. They
 * span the unit square about the origin in x and z, and y is up. */
void terrain_raise(Table *table, Terrain settings);
