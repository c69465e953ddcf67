#include "analysis/view.h"

#include "analysis/bounds.h"
#include "base/doubles.h"
#include "program/numbers.h"

#include <math.h>

enum {
    NEIGHBOURS = 8, /* the distance to the last of them is the spacing of a cloud */
    WALKERS = 64,
    SETTLING_STEPS = 16,
    AGES = 2000, /* steps at the least, since points may be slow to close in on a view */
    HITS_TO_TELL = 8,
    MOST_WORK = 3000000, /* samples times their cost */
};

View view_of(const cuflame_camera *camera)
{
    double down = camera_bins_per_unit(camera, 1), angle = to_radians(camera->rotate);
    return (View){camera, down / camera->pixel_aspect, down, cos(angle), sin(angle)};
}

Place view_pixel(const View *view, double x, double y)
{
    const cuflame_camera *camera = view->camera;
    x -= camera->center_x;
    y -= camera->center_y;
    return (Place){
        .x = floor(view->across * (view->cosine * x - view->sine * y) + camera->width / 2.0),
        .y = floor(view->down * (view->sine * x + view->cosine * y) + camera->height / 2.0)};
}

bool view_holds(const View *view, Place pixel)
{
    cuflame_bounds picture = {0, 0, view->camera->width - 1, view->camera->height - 1};
    return bounds_hold(picture, pixel.x, pixel.y);
}

/* The nearest point that is further than `beyond`, and how far that is. */
static double nearest_beyond(const Cloud *cloud, Place from, double beyond, Place *nearest)
{
    double least = HUGE_VAL;
    for (size_t i = 0; i < cloud->count; i++) {
        double distance = hypot(cloud->x[i] - from.x, cloud->y[i] - from.y);
        if (distance > beyond && distance < least) {
            least = distance;
            *nearest = (Place){.x = cloud->x[i], .y = cloud->y[i]};
        }
    }
    return least;
}

bool view_adjoins(const View *view, const Cloud *cloud)
{
    Place center = {.x = view->camera->center_x, .y = view->camera->center_y};
    Place nearest = center, neighbour;
    double gap = nearest_beyond(cloud, center, -1, &nearest), spacing = 0;
    for (int i = 0; i < NEIGHBOURS; i++)
        spacing = nearest_beyond(cloud, nearest, spacing, &neighbour);
    return isfinite(spacing) && gap <= 2 * spacing;
}

bool view_gets_less(const Flame *flame, double share)
{
    double steps = fmax(HITS_TO_TELL / share / WALKERS, AGES);
    bool is_affordable = steps * WALKERS * step_cost(flame) <= MOST_WORK;
    Swarm *swarm = is_affordable ? swarm_new(flame, WALKERS, SETTLING_STEPS, NULL) : NULL;
    if (!swarm)
        return false;
    View view = view_of(&flame->camera);
    size_t hits = 0;
    bool gets_enough = false;
    for (int step = 1; step <= steps && !gets_enough; step++) {
        Probe points[WALKERS];
        swarm_step(swarm);
        for (size_t i = 0, count = swarm_plot(swarm, points); i < count; i++)
            hits += view_holds(&view, view_pixel(&view, points[i].x, points[i].y));
        gets_enough = (double)hits >= fmax(HITS_TO_TELL, share * step * WALKERS);
    }
    swarm_free(swarm);
    return !gets_enough;
}
