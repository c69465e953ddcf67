#include "develop/filter.h"

#include <math.h>

/* Each shape takes the distance from the centre. They are flam3's, quirks included: the Gaussian
 * and the windowed sincs go on past their support, and Lanczos' window is applied twice. */

static double sinc(double x)
{
    return x == 0 ? 1 : sin(M_PI * x) / (M_PI * x);
}

double filter_cubic(double b, double c, double x)
{
    if (x < 1)
        return (((12 - 9 * b - 6 * c) * x + (12 * b + 6 * c - 18)) * x * x + 6 - 2 * b) / 6;
    return x < 2 ? (2 - x) * (2 - x) * (b / 6 * (2 - x) + c * (1 - x)) : 0;
}

static double quadratic_spline(double x)
{
    if (x < 0.5)
        return 0.75 - x * x;
    return x < 1.5 ? 0.5 * (1.5 - x) * (1.5 - x) : 0;
}

static double windowed_sinc(double a0, double a1, double a2, double x)
{
    return sinc(x) * (a0 + a1 * cos(M_PI * x) + a2 * cos(2 * M_PI * x));
}

static double lanczos(double lobes, double x)
{
    return x < lobes ? sinc(x) * sinc(x / lobes) * sinc(x / lobes) : 0;
}

double filter_value(cuflame_filter shape, double x)
{
    double d = fabs(x);
    switch (shape) {
    case CUFLAME_FILTER_GAUSSIAN:
        return sqrt(2 / M_PI) * exp(-2 * d * d);
    case CUFLAME_FILTER_HERMITE:
        return filter_cubic(0, 0, d);
    case CUFLAME_FILTER_BOX:
        return x > -0.5 && x <= 0.5;
    case CUFLAME_FILTER_TRIANGLE:
        return fmax(1 - d, 0);
    case CUFLAME_FILTER_BELL:
    case CUFLAME_FILTER_QUADRATIC:
        return quadratic_spline(d);
    case CUFLAME_FILTER_BSPLINE:
        return filter_cubic(1, 0, d);
    case CUFLAME_FILTER_MITCHELL:
        return filter_cubic(1.0 / 3, 1.0 / 3, d);
    case CUFLAME_FILTER_CATROM:
        return filter_cubic(0, 0.5, d);
    case CUFLAME_FILTER_BLACKMAN:
        return windowed_sinc(0.42, 0.5, 0.08, d);
    case CUFLAME_FILTER_HANNING:
        return windowed_sinc(0.5, 0.5, 0, d);
    case CUFLAME_FILTER_HAMMING:
        return windowed_sinc(0.54, 0.46, 0, d);
    case CUFLAME_FILTER_LANCZOS3:
        return lanczos(3, d);
    case CUFLAME_FILTER_LANCZOS2:
        return lanczos(2, d);
    }
    return 0;
}

double filter_support(cuflame_filter shape)
{
    static const double SUPPORTS[] = {
        [CUFLAME_FILTER_GAUSSIAN] = 1.5, [CUFLAME_FILTER_HERMITE] = 1,
        [CUFLAME_FILTER_BOX] = 0.5,      [CUFLAME_FILTER_TRIANGLE] = 1,
        [CUFLAME_FILTER_BELL] = 1.5,     [CUFLAME_FILTER_BSPLINE] = 2,
        [CUFLAME_FILTER_MITCHELL] = 2,   [CUFLAME_FILTER_BLACKMAN] = 1,
        [CUFLAME_FILTER_CATROM] = 2,     [CUFLAME_FILTER_HANNING] = 1,
        [CUFLAME_FILTER_HAMMING] = 1,    [CUFLAME_FILTER_LANCZOS3] = 3,
        [CUFLAME_FILTER_LANCZOS2] = 2,   [CUFLAME_FILTER_QUADRATIC] = 1.5,
    };
    return SUPPORTS[shape];
}

int filter_width(const cuflame_sampling *sampling)
{
    int supersample = sampling->supersample;
    double span = 2 * filter_support(sampling->filter) * supersample * sampling->filter_radius;
    int width = (int)span + 1;
    return width + (width + supersample) % 2;
}

int filter_margin(const cuflame_sampling *sampling)
{
    int overhang = (filter_width(sampling) - sampling->supersample) / 2;
    return overhang > 0 ? overhang : 0;
}

void filter_weights(const cuflame_sampling *sampling, float *weights)
{
    int width = filter_width(sampling);
    double radius = sampling->filter_radius * sampling->supersample, sum = 0;
    for (int i = 0; i < width; i++) {
        double offset = i + 0.5 - width / 2.0;
        weights[i] = radius > 0 ? (float)filter_value(sampling->filter, offset / radius) : 0;
        sum += (double)weights[i];
    }
    /* A filter too narrow to touch a bin becomes a box, where flam3 gives up. */
    bool empty = fabs(sum) < 1e-30;
    for (int i = 0; i < width; i++)
        weights[i] = (float)(empty ? 1.0 / width : (double)weights[i] / sum);
}
