/* Figures that grow a particle or a step at a time. Each refuses settings that would take more than
 * some seconds. */
#pragma once

#include "variations/figures/host/sketch.h"

typedef struct {
    double side, particles, seed;
} FlatAggregate;

/* Witten and Sander's diffusion-limited aggregation on a square grid: grains in the unit square. */
void crystal_aggregate(Table *table, FlatAggregate settings);

typedef struct {
    double particles, seed, glue;
    vec3 force;
} SolidAggregate;

/* The same in space. A row is a node, the node it stuck to, and how far out along its longest
 * branch each lies, from 0 to 1. The first is the root. */
void crystal_aggregate_in_space(Table *table, SolidAggregate settings);

typedef struct {
    double side, steps, seed;
    double vapor, noise, freezing, diffusion, asymmetry, threshold;
} SnowCrystal;

/* Clifford Reiter's cellular model of snow: grains in the unit square. */
void crystal_of_snow(Table *table, SnowCrystal settings);
