#include "analysis/quick_check.h"

/* The stride is a prime, so that it meets every xform of a cycle that xaos enforces. */
enum { PLOTS = 64, STRIDE = 7 };

/* No flame is drawn this large, in units, unless its points are on their way out. */
static const double VAST = 1e4;

/* By this factor the late points of a flame that never settles differ from the early ones. */
static const double TREND = 10;

static Cloud quarter_of(const Cloud *cloud, bool last)
{
    size_t count = (cloud->count + 3) / 4, first = last ? cloud->count - count : 0;
    return (Cloud){.x = cloud->x + first, .y = cloud->y + first, .count = count};
}

static cuflame_blank_reason fate_of(DeviceStats *stats, const Cloud *cloud)
{
    if (cloud->escapes > 0.9)
        return CUFLAME_BLANK_DIVERGING;
    if (cloud->count == 0)
        return cloud->hidden ? CUFLAME_BLANK_INVISIBLE : CUFLAME_BLANK_DIVERGING;
    Cloud early = quarter_of(cloud, false), late = quarter_of(cloud, true);
    double early_size = bounds_size(cloud_bounds(stats, &early, 0));
    double late_size = bounds_size(cloud_bounds(stats, &late, 0));
    if (late_size > VAST && (cloud->escapes > 0 || late_size > TREND * early_size))
        return CUFLAME_BLANK_DIVERGING;
    cuflame_bounds end = cloud_extremes(stats, &late);
    bool collapses = bounds_are_point(end) || TREND * bounds_size(end) < early_size;
    return collapses ? CUFLAME_BLANK_COLLAPSED : CUFLAME_NOT_BLANK;
}

bool quick_check_open(QuickCheck *check, const Flame *flame, cuflame_error *error)
{
    static const char *const FAULTS[] = {
        [CUFLAME_BLANK_DIVERGING] = "the flame is diverging to infinity",
        [CUFLAME_BLANK_COLLAPSED] = "the flame has collapsed to a point",
        [CUFLAME_BLANK_INVISIBLE] = "the xforms that its points take have zero opacity",
    };
    *check = (QuickCheck){0};
    DeviceStats *stats = &check->stats;
    if (!stats_open(stats, NULL, (size_t)PLOTS * STEPPER_MAX, error))
        return false;
    check->cloud = cloud_sample(stats, flame, PLOTS, STRIDE);
    check->reason = fate_of(stats, &check->cloud);
    check->fault = FAULTS[check->reason];
    return !stats->failed;
}

bool quick_check_close(QuickCheck *check)
{
    cloud_release(&check->cloud);
    return stats_close(&check->stats);
}
