/* A sample of the points that a flame plots. */
#pragma once

#include "analysis/device_stats.h"
#include "cuflame.h"
#include "probe/stepper.h"

/* Walkers that have had time to reach the attractor, or NULL after any failure. */
Stepper *settled_stepper(DeviceStats *stats, const Flame *flame, size_t size);

/* The points are in the order of their steps. */
typedef struct {
    double *x, *y, *color;
    size_t count;
    double escapes; /* the share of the steps */
    bool hidden;    /* no step took an xform that is seen */
} Cloud;

/* Plots STEPPER_MAX walkers `plots` times, `stride` steps apart. `stats` must have room for
 * that many values. On failure the cloud is empty. */
Cloud cloud_sample(DeviceStats *stats, const Flame *flame, size_t plots, int stride);
void cloud_release(Cloud *cloud);
