#include "develop/estimator.h"

#include <math.h>
#include <stdlib.h>

/* flam3 adds one bin to both radii, as the distance to the first neighbour. */
static double widest_radius(const cuflame_sampling *sampling)
{
    return sampling->estimator_radius * sampling->supersample + 1;
}

/* flam3 does not estimate at all when the two radii are equal. */
static bool estimates(const cuflame_sampling *sampling)
{
    return sampling->estimator_radius > sampling->estimator_minimum;
}

static int reach_of(double radius)
{
    return (int)ceil(radius) - 1;
}

int estimator_margin(const cuflame_sampling *sampling)
{
    return estimates(sampling) ? reach_of(widest_radius(sampling)) + sampling->supersample / 2 : 0;
}

/* As in flam3, bins at exactly the radius count in the normalisation but get no light. That dims
 * the narrowest kernel by 4%. */
static DensityKernel kernel_of(double radius)
{
    double falloff = -4.5 / (radius * radius), sum = 0;
    int extent = (int)radius;
    for (int y = 0; y <= extent; y++)
        for (int x = 0; x <= extent && x * x + y * y <= radius * radius; x++)
            sum += (x ? 2 : 1) * (y ? 2 : 1) * exp(falloff * (x * x + y * y));
    return (DensityKernel){(float)(radius * radius), (float)(falloff / M_LN2), (float)(1 / sum),
                           reach_of(radius)};
}

/* The inverse of kernel_index. Past KERNELS_BY_COUNT the radius falls like 1 / index. */
static double radius_at(const cuflame_sampling *sampling, int index)
{
    double curve = sampling->estimator_curve;
    double hits = index < KERNELS_BY_COUNT
                      ? index + 1
                      : pow(index - KERNELS_BY_COUNT, 1 / curve) + KERNELS_BY_COUNT + 1;
    return widest_radius(sampling) / pow(hits, curve);
}

bool estimator_build(DevelopParams *params, const cuflame_sampling *sampling)
{
    if (!estimates(sampling))
        return true;
    int most = KERNELS_BY_COUNT + 2 + (int)widest_radius(sampling);
    DensityKernel *kernels = malloc((size_t)most * sizeof *kernels);
    params->kernels = kernels;
    if (!kernels)
        return false;
    double narrowest = sampling->estimator_minimum * sampling->supersample + 1;
    double radius = HUGE_VAL;
    for (int i = 0; i < most && radius > narrowest; i++) {
        radius = fmax(radius_at(sampling, i), narrowest);
        kernels[params->kernel_count++] = kernel_of(radius);
    }
    /* With even supersampling the neighbourhood is one bin wider than a pixel. */
    int side = sampling->supersample;
    double pixel_share = side % 2 ? 1 : pow(side / (side + 1.0), 2);
    params->count_scale = (float)(pixel_share / FULL_HIT);
    params->curve = (float)sampling->estimator_curve;
    params->reach = reach_of(widest_radius(sampling));
    return true;
}
