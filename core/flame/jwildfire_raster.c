#include "flame/jwildfire_raster.h"

#include "base/doubles.h"
#include "flame/jwildfire_shares.h"

double jwildfire_kernel_support(JwildfireKernel kernel)
{
    switch (kernel) {
    case JWILDFIRE_BOX:
        return 0.5;
    case JWILDFIRE_BELL:
    case JWILDFIRE_GAUSSIAN:
    case JWILDFIRE_QUADRATIC:
        return 1.5;
    case JWILDFIRE_BSPLINE:
    case JWILDFIRE_CATROM:
    case JWILDFIRE_LANCZOS2:
    case JWILDFIRE_MITCHELL:
    case JWILDFIRE_MITCHELL_SMOOTH:
    case JWILDFIRE_MITCHELL_SINEPOW:
        return 2;
    case JWILDFIRE_LANCZOS3:
        return 3;
    default:
        return 1;
    }
}

int jwildfire_filter_span(JwildfireKernel kernel, double radius, int supersample)
{
    /* A flame may be asked for its samples before it is validated. */
    return (int)clamp(2.0 * supersample * jwildfire_kernel_support(kernel) * radius, 0, 1e6);
}

int jwildfire_filter_taps(JwildfireKernel kernel, double radius, int supersample)
{
    return (jwildfire_filter_span(kernel, radius, supersample) + 1) | 1;
}

int jwildfire_border(const Flame *flame, int supersample)
{
    int taps =
        jwildfire_filter_taps(flame->filter_kernel, flame->sampling.filter_radius, supersample);
    return taps > supersample ? (taps - supersample) / 2 : 0;
}

double jwildfire_samples_per_quality(const Flame *flame)
{
    int side = flame->sampling.supersample;
    double borders = 2.0 * jwildfire_border(flame, side);
    return ((double)side * flame->camera.width + borders) *
           ((double)side * flame->camera.height + borders) / side * jwildfire_copies(flame);
}
