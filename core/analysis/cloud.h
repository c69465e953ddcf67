/* A sample of the points that a flame plots, and its shape. */
#pragma once

#include "analysis/calculator.h"
#include "analysis/swarm.h"
#include "cuflame_analysis.h"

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

/* All of the following need some points. */

/* Without the outliers, as a camera sees them that is turned by `turn` radians. */
cuflame_bounds cloud_bounds(Calculator *calculator, const Cloud *cloud, double turn);
/* With them. */
cuflame_bounds cloud_extremes(Calculator *calculator, const Cloud *cloud);

typedef struct {
    double mean_x, mean_y;
    cuflame_axis axes[2];
} Ellipse;

/* Both are of the points within `bounds`. */
Ellipse cloud_ellipse(Calculator *calculator, const Cloud *cloud, cuflame_bounds bounds);
double cloud_dimension(Calculator *calculator, const Cloud *cloud, cuflame_bounds bounds);

bool bounds_hold(cuflame_bounds bounds, double x, double y);
/* The longer side. */
double bounds_size(cuflame_bounds bounds);
/* Whether rounding alone could account for the size. */
bool bounds_are_point(cuflame_bounds bounds);
