/* A bounded attractor gets its own edges. Many flames thin out for ever, and there the bounds hold
 * the core, and the less of its surroundings the further these reach. */
#include "analysis/bounds.h"

#include <math.h>

/* Rings about the middle, by the share of the points that lie beyond them on each side. */
enum { EXTREME, RIM, CORE, HEART, RINGS };
static const double BEYOND[RINGS] = {0, 0.001, 0.02, 0.1};

/* An edge is hard if the last points add less than this share to its distance from the heart. */
static const double HARD_EDGE = 0.15;

/* In sizes of the core, the most that the bounds reach beyond it where there is no hard edge. */
static const double SOFT_REACH = 0.3;

/* A core that is mostly empty is cut back to this many sizes of the heart from the heart, but to no
 * less than the second share of its own size. */
static const double HEART_REACH = 1.5, LEAST_OF_CORE = 1.0 / 32;

/* Where each ring lies along a direction. */
typedef struct {
    double at[RINGS];
} Side;

enum { RIGHT, DOWN, LEFT, UP, SIDES };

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

static Side side_along(DeviceStats *stats, const Cloud *cloud, double x, double y)
{
    double *values = stats->values;
    for (size_t i = 0; i < cloud->count; i++)
        values[i] = x * cloud->x[i] + y * cloud->y[i];
    Side side = {{stats_summary(stats, values, cloud->count).high}};
    for (int ring = RIM; ring < RINGS; ring++)
        side.at[ring] = stats_quantile(stats, values, cloud->count, 1 - BEYOND[ring]);
    return side;
}

static cuflame_bounds ring_bounds(const Side *sides, int ring)
{
    return (cuflame_bounds){-sides[LEFT].at[ring], -sides[UP].at[ring], sides[RIGHT].at[ring],
                            sides[DOWN].at[ring]};
}

static double bound_of(const Side *sides, int which)
{
    const double *at = sides[which].at;
    double heart_size = bounds_size(ring_bounds(sides, HEART));
    double core_size = bounds_size(ring_bounds(sides, CORE));
    if (at[EXTREME] - at[RIM] <= HARD_EDGE * (at[EXTREME] - at[HEART] + heart_size / 2))
        return at[EXTREME];
    /* Continuous, so that the two sides of a symmetric flame agree in spite of chance. */
    double tail = at[RIM] - at[CORE], most = SOFT_REACH * core_size;
    double fence = at[HEART] + fmax(HEART_REACH * heart_size, LEAST_OF_CORE * core_size);
    return fmin(at[CORE] + (tail <= most ? tail : most * most / tail), fence);
}

cuflame_bounds cloud_bounds(DeviceStats *stats, const Cloud *cloud, double turn)
{
    double c = cos(turn), s = sin(turn);
    const Side sides[SIDES] = {side_along(stats, cloud, c, -s), side_along(stats, cloud, s, c),
                               side_along(stats, cloud, -c, s), side_along(stats, cloud, -s, -c)};
    if (bounds_are_point(ring_bounds(sides, CORE)))
        return ring_bounds(sides, EXTREME);
    return (cuflame_bounds){-bound_of(sides, LEFT), -bound_of(sides, UP), bound_of(sides, RIGHT),
                            bound_of(sides, DOWN)};
}

cuflame_bounds cloud_extremes(DeviceStats *stats, const Cloud *cloud)
{
    Summary x = stats_summary(stats, cloud->x, cloud->count);
    Summary y = stats_summary(stats, cloud->y, cloud->count);
    return (cuflame_bounds){x.low, y.low, x.high, y.high};
}
