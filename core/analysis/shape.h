/* The axes and the dimension of a cloud. */
#pragma once

#include "analysis/bounds.h"

typedef struct {
    double mean_x, mean_y;
    cuflame_axis axes[2];
} Ellipse;

/* Both are of the points within `bounds`. */
Ellipse cloud_ellipse(DeviceStats *stats, const Cloud *cloud, cuflame_bounds bounds);
double cloud_dimension(DeviceStats *stats, const Cloud *cloud, cuflame_bounds bounds);
