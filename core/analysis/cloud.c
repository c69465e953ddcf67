#include "analysis/cloud.h"

#include <math.h>
#include <stdlib.h>

/* The core of a cloud leaves out this share of the points on each side. An edge that lies within
 * EDGE_REACH sizes of the core is the attractor's own; else the points thin out for ever, and the
 * bounds take in TAIL_REACH sizes of them. */
static const double CORE_TRIM = 0.02, EDGE_REACH = 1, TAIL_REACH = 0.05;

enum { FINEST_LEVEL = 10, FITTED_LEVELS = 4, POINTS_PER_BOX = 16 };

enum { SETTLING_STEPS = 128 };

Swarm *settled_swarm(Calculator *calculator, const Flame *flame, size_t size)
{
    Swarm *swarm =
        calculator->failed ? NULL : swarm_new(flame, size, SETTLING_STEPS, calculator->error);
    calculator->failed = !swarm;
    return swarm;
}

static void gather(Cloud *cloud, Swarm *swarm, size_t plots, int stride)
{
    size_t escapes = 0;
    for (size_t plot = 0; plot < plots; plot++) {
        for (int step = 0; step < stride; step++) {
            swarm_step(swarm);
            for (size_t i = 0; i < swarm->size; i++) {
                escapes += probe_escaped(swarm->move.to[i]);
                cloud->hidden &= !swarm_shows(swarm, i);
            }
        }
        Probe points[SWARM_MAX];
        for (size_t i = 0, count = swarm_plot(swarm, points); i < count; i++, cloud->count++) {
            cloud->x[cloud->count] = points[i].x;
            cloud->y[cloud->count] = points[i].y;
            cloud->color[cloud->count] = points[i].color;
        }
    }
    cloud->escapes = (double)escapes / (double)(plots * swarm->size) / stride;
}

Cloud cloud_sample(Calculator *calculator, const Flame *flame, size_t plots, int stride)
{
    size_t capacity = plots * SWARM_MAX;
    double *memory = calculator_allocate(calculator, 3 * capacity, sizeof(double));
    if (!memory)
        return (Cloud){0};
    Cloud cloud = {
        .x = memory, .y = memory + capacity, .color = memory + 2 * capacity, .hidden = true};
    Swarm *swarm = settled_swarm(calculator, flame, SWARM_MAX);
    if (swarm)
        gather(&cloud, swarm, plots, stride);
    swarm_free(swarm);
    return cloud;
}

void cloud_release(Cloud *cloud)
{
    free(cloud->x);
}

bool bounds_hold(cuflame_bounds bounds, double x, double y)
{
    return x >= bounds.min_x && x <= bounds.max_x && y >= bounds.min_y && y <= bounds.max_y;
}

double bounds_size(cuflame_bounds bounds)
{
    return fmax(bounds.max_x - bounds.min_x, bounds.max_y - bounds.min_y);
}

bool bounds_are_point(cuflame_bounds bounds)
{
    return bounds_size(bounds) <= 1e-12 * fmax(1, hypot(bounds.min_x, bounds.min_y));
}

/* Where the points lie along one direction. */
typedef struct {
    double low, core_low, core_high, high;
} Span;

static Span span_along(Calculator *calculator, const Cloud *cloud, double x, double y)
{
    double *values = calculator->values;
    for (size_t i = 0; i < cloud->count; i++)
        values[i] = x * cloud->x[i] + y * cloud->y[i];
    Summary all = calculate_summary(calculator, values, cloud->count);
    return (Span){all.low, calculate_quantile(calculator, values, cloud->count, CORE_TRIM),
                  calculate_quantile(calculator, values, cloud->count, 1 - CORE_TRIM), all.high};
}

static double bound_between(double core, double edge, double core_size)
{
    double reach = edge - core;
    return fabs(reach) <= EDGE_REACH * core_size ? edge
                                                 : core + copysign(TAIL_REACH * core_size, reach);
}

cuflame_bounds cloud_bounds(Calculator *calculator, const Cloud *cloud, double turn)
{
    Span x = span_along(calculator, cloud, cos(turn), -sin(turn));
    Span y = span_along(calculator, cloud, sin(turn), cos(turn));
    cuflame_bounds core = {x.core_low, y.core_low, x.core_high, y.core_high};
    if (bounds_are_point(core))
        return (cuflame_bounds){x.low, y.low, x.high, y.high};
    double size = bounds_size(core);
    return (cuflame_bounds){
        bound_between(x.core_low, x.low, size), bound_between(y.core_low, y.low, size),
        bound_between(x.core_high, x.high, size), bound_between(y.core_high, y.high, size)};
}

cuflame_bounds cloud_extremes(Calculator *calculator, const Cloud *cloud)
{
    Summary x = calculate_summary(calculator, cloud->x, cloud->count);
    Summary y = calculate_summary(calculator, cloud->y, cloud->count);
    return (cuflame_bounds){x.low, y.low, x.high, y.high};
}

/* The mean of (x - about.x)^x_power * (y - about.y)^y_power. */
static double moment_of(Calculator *calculator, const Cloud *cloud, cuflame_bounds bounds,
                        Place about, int x_power, int y_power)
{
    size_t count = 0;
    for (size_t i = 0; i < cloud->count; i++) {
        double x = cloud->x[i] - about.x, y = cloud->y[i] - about.y;
        const double x_powers[] = {1, x, x * x}, y_powers[] = {1, y, y * y};
        if (bounds_hold(bounds, cloud->x[i], cloud->y[i]))
            calculator->values[count++] = x_powers[x_power] * y_powers[y_power];
    }
    return calculate_mean(calculator, calculator->values, count);
}

Ellipse cloud_ellipse(Calculator *calculator, const Cloud *cloud, cuflame_bounds bounds)
{
    Place origin = {0};
    Place mean = {.x = moment_of(calculator, cloud, bounds, origin, 1, 0),
                  .y = moment_of(calculator, cloud, bounds, origin, 0, 1)};
    Matrix3 covariance = {0};
    covariance.at[0][0] = moment_of(calculator, cloud, bounds, mean, 2, 0);
    covariance.at[1][1] = moment_of(calculator, cloud, bounds, mean, 0, 2);
    covariance.at[0][1] = covariance.at[1][0] = moment_of(calculator, cloud, bounds, mean, 1, 1);
    Svd3 svd = {0};
    calculate_svds(calculator, &covariance, 1, &svd);

    Ellipse ellipse = {.mean_x = mean.x, .mean_y = mean.y};
    for (int k = 0; k < 2; k++) {
        const double *axis = svd.right.at[k];
        double sign = copysign(1, fabs(axis[0]) >= fabs(axis[1]) ? axis[0] : axis[1]);
        ellipse.axes[k] = (cuflame_axis){sign * axis[0], sign * axis[1], sqrt(svd.values[k])};
    }
    return ellipse;
}

/* How many of the boxes that cut the bounds' longer side into `side` hold a point. */
static uint64_t count_boxes(Calculator *calculator, const Cloud *cloud, cuflame_bounds bounds,
                            size_t side)
{
    double *boxes = calculator_allocate(calculator, side * side, sizeof(double));
    double per_unit = (double)side / bounds_size(bounds) * (1 - 1e-9);
    for (size_t i = 0; boxes && i < cloud->count; i++)
        if (bounds_hold(bounds, cloud->x[i], cloud->y[i]))
            boxes[(size_t)((cloud->y[i] - bounds.min_y) * per_unit) * side +
                  (size_t)((cloud->x[i] - bounds.min_x) * per_unit)] = 1;
    uint64_t count = calculate_summary(calculator, boxes, side * side).nonzero;
    free(boxes);
    return count;
}

/* The slope of log count over log fineness, at the finest levels that the points can fill. */
double cloud_dimension(Calculator *calculator, const Cloud *cloud, cuflame_bounds bounds)
{
    if (bounds_are_point(bounds))
        return 0;
    double logs[FINEST_LEVEL + 1];
    int levels = 0;
    for (; levels <= FINEST_LEVEL; levels++) {
        uint64_t boxes = count_boxes(calculator, cloud, bounds, (size_t)1 << levels);
        if (boxes * POINTS_PER_BOX > cloud->count)
            break;
        logs[levels] = log2((double)boxes);
    }
    if (levels < FITTED_LEVELS)
        return NAN;
    double covariance = 0, variance = 0;
    for (int i = 0; i < FITTED_LEVELS; i++) {
        double offset = i - (FITTED_LEVELS - 1) / 2.0;
        covariance += offset * logs[levels - FITTED_LEVELS + i];
        variance += offset * offset;
    }
    return covariance / variance;
}
