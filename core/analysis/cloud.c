#include "analysis/cloud.h"

#include <stdlib.h>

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
