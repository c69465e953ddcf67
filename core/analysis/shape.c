#include "analysis/shape.h"

#include <math.h>
#include <stdlib.h>

enum { FINEST_LEVEL = 10, FITTED_LEVELS = 4, POINTS_PER_BOX = 16 };

/* The mean of (x - about.x)^x_power * (y - about.y)^y_power. */
static double moment_of(DeviceStats *stats, const Cloud *cloud, cuflame_bounds bounds,
                        Position about, int x_power, int y_power)
{
    size_t count = 0;
    for (size_t i = 0; i < cloud->count; i++) {
        double x = cloud->x[i] - about.x, y = cloud->y[i] - about.y;
        const double x_powers[] = {1, x, x * x}, y_powers[] = {1, y, y * y};
        if (bounds_hold(bounds, cloud->x[i], cloud->y[i]))
            stats->values[count++] = x_powers[x_power] * y_powers[y_power];
    }
    return stats_mean(stats, stats->values, count);
}

Ellipse cloud_ellipse(DeviceStats *stats, const Cloud *cloud, cuflame_bounds bounds)
{
    Position origin = {0};
    Position mean = {.x = moment_of(stats, cloud, bounds, origin, 1, 0),
                     .y = moment_of(stats, cloud, bounds, origin, 0, 1)};
    Matrix3 covariance = {0};
    covariance.at[0][0] = moment_of(stats, cloud, bounds, mean, 2, 0);
    covariance.at[1][1] = moment_of(stats, cloud, bounds, mean, 0, 2);
    covariance.at[0][1] = covariance.at[1][0] = moment_of(stats, cloud, bounds, mean, 1, 1);
    Svd3 svd = {0};
    stats_svds(stats, &covariance, 1, &svd);

    Ellipse ellipse = {.mean_x = mean.x, .mean_y = mean.y};
    for (int k = 0; k < 2; k++) {
        const double *axis = svd.right.at[k];
        double sign = copysign(1, fabs(axis[0]) >= fabs(axis[1]) ? axis[0] : axis[1]);
        ellipse.axes[k] = (cuflame_axis){sign * axis[0], sign * axis[1], sqrt(svd.values[k])};
    }
    return ellipse;
}

/* How many of the boxes that cut the bounds' longer side into `side` hold a point. */
static uint64_t count_boxes(DeviceStats *stats, const Cloud *cloud, cuflame_bounds bounds,
                            size_t side)
{
    double *boxes = stats_allocate(stats, side * side, sizeof(double));
    double per_unit = (double)side / bounds_size(bounds) * (1 - 1e-9);
    for (size_t i = 0; boxes && i < cloud->count; i++)
        if (bounds_hold(bounds, cloud->x[i], cloud->y[i]))
            boxes[(size_t)((cloud->y[i] - bounds.min_y) * per_unit) * side +
                  (size_t)((cloud->x[i] - bounds.min_x) * per_unit)] = 1;
    uint64_t count = stats_summary(stats, boxes, side * side).nonzero;
    free(boxes);
    return count;
}

/* The slope of log count over log fineness, at the finest levels that the points can fill. */
double cloud_dimension(DeviceStats *stats, const Cloud *cloud, cuflame_bounds bounds)
{
    if (bounds_are_point(bounds))
        return 0;
    double logs[FINEST_LEVEL + 1];
    int levels = 0;
    for (; levels <= FINEST_LEVEL; levels++) {
        uint64_t boxes = count_boxes(stats, cloud, bounds, (size_t)1 << levels);
        if (boxes * POINTS_PER_BOX > cloud->count)
            break;
        logs[levels] = log2((double)boxes);
    }
    if (levels < FITTED_LEVELS)
        return (double)NAN;
    double covariance = 0, variance = 0;
    for (int i = 0; i < FITTED_LEVELS; i++) {
        double offset = i - (FITTED_LEVELS - 1) / 2.0;
        covariance += offset * logs[levels - FITTED_LEVELS + i];
        variance += offset * offset;
    }
    return covariance / variance;
}
