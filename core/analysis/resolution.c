/* Whether doubles can still tell a view's bins apart. */
#include "probe/stepper.h"

#include <float.h>
#include <math.h>

enum { WALKERS = 64, SETTLING_STEPS = 32 };

/* A bin must span this many of the steps between doubles, or it gets uneven shares of them. */
static const double LEAST_ULPS = 4;

/* A flame whose points lie further out than this is diverging. */
static const double FURTHEST = 1e6;

static bool is_blurred_by(double bin, double coordinate)
{
    return bin < LEAST_ULPS * DBL_EPSILON * coordinate;
}

/* A point that lands near the origin has mostly come from further out, and kept that rounding. So
 * the view is past the limit if it would be at most of the flame's points. */
bool cuflame_flame_is_past_precision(const cuflame_flame *flame)
{
    const cuflame_camera *camera = &flame->camera;
    double bin = 1 / camera_bins_per_unit(camera, flame->sampling.supersample);
    if (is_blurred_by(bin, fmax(fabs(camera->center_x), fabs(camera->center_y))))
        return true;
    Stepper *stepper =
        is_blurred_by(bin, FURTHEST) ? stepper_new(flame, WALKERS, SETTLING_STEPS, NULL) : NULL;
    if (!stepper)
        return false;
    Probe points[WALKERS];
    stepper_step(stepper);
    size_t count = stepper_plot(stepper, points), blurred = 0;
    for (size_t i = 0; i < count; i++)
        blurred += is_blurred_by(bin, fmax(fabs(points[i].x), fabs(points[i].y)));
    stepper_free(stepper);
    return 2 * blurred > count;
}
