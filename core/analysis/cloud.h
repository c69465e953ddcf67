/* A sample of the points that a flame plots. */
#pragma once

#include "analysis/calculator.h"
#include "cuflame.h"
#include "render/swarm.h"

/* A swarm that has had time to reach the attractor, or NULL after any failure. */
Swarm *settled_swarm(Calculator *calculator, const Flame *flame, size_t size);

/* The points are in the order of their steps. */
typedef struct {
    double *x, *y, *color;
    size_t count;
    double escapes; /* the share of the steps */
    bool hidden;    /* no step took an xform that is seen */
} Cloud;

/* Plots SWARM_MAX walkers `plots` times, `stride` steps apart. The calculator must have room for
 * that many values. On failure the cloud is empty. */
Cloud cloud_sample(Calculator *calculator, const Flame *flame, size_t plots, int stride);
void cloud_release(Cloud *cloud);
