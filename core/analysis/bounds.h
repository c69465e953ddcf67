/* The rectangle that a cloud lies in. The cloud must have some points. */
#pragma once

#include "analysis/cloud.h"

/* Without the outliers, as a camera sees them that is turned by `turn` radians. */
cuflame_bounds cloud_bounds(DeviceStats *stats, const Cloud *cloud, double turn);
/* With them. */
cuflame_bounds cloud_extremes(DeviceStats *stats, const Cloud *cloud);

bool bounds_hold(cuflame_bounds bounds, double x, double y);
/* The longer side. */
double bounds_size(cuflame_bounds bounds);
/* Whether rounding alone could account for the size. */
bool bounds_are_point(cuflame_bounds bounds);
