#include "analysis/view.h"

#include "analysis/bounds.h"

#include <math.h>

enum {
    NEIGHBOURS = 8, /* the distance to the last of them is the spacing of a cloud */
    WALKERS = 64,
    SETTLING_STEPS = 16,
    AGES = 2000, /* steps at the least, since points may be slow to close in on a view */
    HITS_TO_TELL = 8,
    MOST_WORK = 3000000, /* samples times their cost */
};

Position view_pixel(const CameraMap *view, double x, double y)
{
    cuflame_point pixel = camera_map_to_pixel(view, (cuflame_point){x, y});
    return (Position){.x = floor(pixel.x), .y = floor(pixel.y)};
}

bool view_holds(const CameraMap *view, Position pixel)
{
    cuflame_bounds picture = {0, 0, view->camera->width - 1, view->camera->height - 1};
    return bounds_hold(picture, pixel.x, pixel.y);
}

/* The nearest point that is further than `beyond`, and how far that is. */
static double nearest_beyond(const Cloud *cloud, Position from, double beyond, Position *nearest)
{
    double least = HUGE_VAL;
    for (size_t i = 0; i < cloud->count; i++) {
        double distance = hypot(cloud->x[i] - from.x, cloud->y[i] - from.y);
        if (distance > beyond && distance < least) {
            least = distance;
            *nearest = (Position){.x = cloud->x[i], .y = cloud->y[i]};
        }
    }
    return least;
}

bool view_adjoins(const CameraMap *view, const Cloud *cloud)
{
    Position center = {.x = view->camera->center_x, .y = view->camera->center_y};
    Position nearest = center, neighbour;
    double gap = nearest_beyond(cloud, center, -1, &nearest), spacing = 0;
    for (int i = 0; i < NEIGHBOURS; i++)
        spacing = nearest_beyond(cloud, nearest, spacing, &neighbour);
    return isfinite(spacing) && gap <= 2 * spacing;
}

bool view_gets_less(const Flame *flame, double share)
{
    double steps = fmax(HITS_TO_TELL / share / WALKERS, AGES);
    bool is_affordable = steps * WALKERS * step_cost(flame) <= MOST_WORK;
    Stepper *stepper = is_affordable ? stepper_new(flame, WALKERS, SETTLING_STEPS, NULL) : NULL;
    if (!stepper)
        return false;
    CameraMap view = camera_map_of(&flame->camera);
    size_t hits = 0;
    bool gets_enough = false;
    for (int step = 1; step <= steps && !gets_enough; step++) {
        Probe points[WALKERS];
        stepper_step(stepper);
        for (size_t i = 0, count = stepper_plot(stepper, points); i < count; i++)
            hits += view_holds(&view, view_pixel(&view, points[i].x, points[i].y));
        gets_enough = (double)hits >= fmax(HITS_TO_TELL, share * step * WALKERS);
    }
    stepper_free(stepper);
    return !gets_enough;
}
