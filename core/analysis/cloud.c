#include "analysis/cloud.h"

#include <stdlib.h>

enum { SETTLING_STEPS = 128 };

Stepper *settled_stepper(DeviceStats *stats, const Flame *flame, size_t size)
{
    Stepper *stepper =
        stats->failed ? NULL : stepper_new(flame, size, SETTLING_STEPS, stats->error);
    stats->failed = !stepper;
    return stepper;
}

static void gather(Cloud *cloud, Stepper *stepper, size_t plots, int stride)
{
    size_t escapes = 0;
    for (size_t plot = 0; plot < plots; plot++) {
        for (int step = 0; step < stride; step++) {
            stepper_step(stepper);
            for (size_t i = 0; i < stepper->size; i++) {
                escapes += probe_escaped(stepper->move.to[i]);
                cloud->hidden &= !stepper_shows(stepper, i);
            }
        }
        Probe points[STEPPER_MAX];
        for (size_t i = 0, count = stepper_plot(stepper, points); i < count; i++, cloud->count++) {
            cloud->x[cloud->count] = points[i].x;
            cloud->y[cloud->count] = points[i].y;
            cloud->color[cloud->count] = points[i].color;
        }
    }
    cloud->escapes = (double)escapes / (double)(plots * stepper->size) / stride;
}

Cloud cloud_sample(DeviceStats *stats, const Flame *flame, size_t plots, int stride)
{
    size_t capacity = plots * STEPPER_MAX;
    double *memory = stats_allocate(stats, 3 * capacity, sizeof(double));
    if (!memory)
        return (Cloud){0};
    Cloud cloud = {
        .x = memory, .y = memory + capacity, .color = memory + 2 * capacity, .hidden = true};
    Stepper *stepper = settled_stepper(stats, flame, STEPPER_MAX);
    if (stepper)
        gather(&cloud, stepper, plots, stride);
    stepper_free(stepper);
    return cloud;
}

void cloud_release(Cloud *cloud)
{
    free(cloud->x);
}
