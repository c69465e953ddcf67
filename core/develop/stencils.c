#include "develop/stencils.h"

#include "base/doubles.h"
#include "develop/filter.h"
#include "flame/jwildfire_raster.h"
#include "flame/solid.h"
#include "kernel/jwildfire_filter.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_DRAFT_TAPS = 33 };

/* One kernel at one radius. With a single tap it is no filter: a pixel sums its own bins. */
typedef struct {
    JwildfireKernel kernel;
    int span, taps;
} Radial;

typedef struct {
    Radial color, alpha;
} Filter;

static double sine_power(double power, double distance)
{
    double cosine = 4 * pow(distance, power / M_LN10) - 1;
    return cosine <= 1 ? acos(cosine) / M_PI : 0;
}

double jwildfire_kernel_value(JwildfireKernel kernel, double distance)
{
    static const cuflame_filter AS_IN_FLAM3[] = {
        [JWILDFIRE_BELL] = CUFLAME_FILTER_BELL,
        [JWILDFIRE_BLACKMAN] = CUFLAME_FILTER_BLACKMAN,
        [JWILDFIRE_BOX] = CUFLAME_FILTER_BOX,
        [JWILDFIRE_BSPLINE] = CUFLAME_FILTER_BSPLINE,
        [JWILDFIRE_CATROM] = CUFLAME_FILTER_CATROM,
        [JWILDFIRE_GAUSSIAN] = CUFLAME_FILTER_GAUSSIAN,
        [JWILDFIRE_HAMMING] = CUFLAME_FILTER_HAMMING,
        [JWILDFIRE_HANNING] = CUFLAME_FILTER_HANNING,
        [JWILDFIRE_HERMITE] = CUFLAME_FILTER_HERMITE,
        [JWILDFIRE_LANCZOS2] = CUFLAME_FILTER_LANCZOS2,
        [JWILDFIRE_LANCZOS3] = CUFLAME_FILTER_LANCZOS3,
        [JWILDFIRE_MITCHELL] = CUFLAME_FILTER_MITCHELL,
        [JWILDFIRE_QUADRATIC] = CUFLAME_FILTER_QUADRATIC,
        [JWILDFIRE_TRIANGLE] = CUFLAME_FILTER_TRIANGLE,
    };
    switch (kernel) {
    case JWILDFIRE_MITCHELL_SMOOTH:
    case JWILDFIRE_MITCHELL_SINEPOW:
        return filter_cubic(0.42, 0.29, distance);
    case JWILDFIRE_SINEPOW5:
        return sine_power(5, distance);
    case JWILDFIRE_SINEPOW10:
        return sine_power(10, distance);
    case JWILDFIRE_SINEPOW15:
        return sine_power(15, distance);
    default:
        return filter_value(AS_IN_FLAM3[kernel], distance);
    }
}

static bool sharpens(JwildfireKernel kernel)
{
    switch (kernel) {
    case JWILDFIRE_BLACKMAN:
    case JWILDFIRE_CATROM:
    case JWILDFIRE_HAMMING:
    case JWILDFIRE_HANNING:
    case JWILDFIRE_LANCZOS2:
    case JWILDFIRE_LANCZOS3:
    case JWILDFIRE_MITCHELL:
    case JWILDFIRE_MITCHELL_SMOOTH:
    case JWILDFIRE_MITCHELL_SINEPOW:
        return true;
    default:
        return false;
    }
}

static Radial radial_of(JwildfireKernel kernel, double radius, int supersample)
{
    return (Radial){kernel, jwildfire_filter_span(kernel, radius, supersample),
                    jwildfire_filter_taps(kernel, radius, supersample)};
}

/* Negative lobes would make holes in alpha, which gets a Gaussian instead. */
static Filter filter_of(JwildfireKernel kernel, double radius, int supersample)
{
    Radial color = radial_of(kernel, radius, supersample);
    bool is_apart = color.taps > 1 && sharpens(kernel);
    return (Filter){color, is_apart ? radial_of(JWILDFIRE_GAUSSIAN, 0.75, supersample) : color};
}

static bool adapts(const Flame *flame)
{
    return !flame_is_solid(flame) && flame->filter_kernel == JWILDFIRE_MITCHELL_SINEPOW &&
           flame->sampling.filter_radius >= 0.25;
}

/* Those that are not in use have no taps. */
static Filter filter_named(const Flame *flame, StencilName name)
{
    int supersample = flame->sampling.supersample;
    double radius = flame->sampling.filter_radius, wider = radius + 0.25;
    if (name == STENCIL_FILTER || name == STENCIL_BOX) {
        Filter filter =
            filter_of(flame->filter_kernel, name == STENCIL_BOX ? 0 : radius, supersample);
        return flame_is_solid(flame) ? (Filter){filter.color, filter.color} : filter;
    }
    if (!adapts(flame))
        return (Filter){0};
    if (name == STENCIL_DETAIL)
        return filter_of(flame->filter_kernel, 0.75 * wider, supersample);
    return filter_of(JWILDFIRE_SINEPOW10, name == STENCIL_SPARSE ? 1.5 * wider : wider,
                     supersample);
}

/* A filter's middle is the second bin of its pixel, whatever the supersampling. */
static Stencil stencil_named(const Flame *flame, StencilName name)
{
    if (name == STENCIL_POST_BLUR) {
        int radius = flame->post_blur_radius;
        return (Stencil){.first = -radius, .side = radius > 0 ? 2 * (uint32_t)radius + 1 : 0};
    }
    Filter filter = filter_named(flame, name);
    int taps = filter.color.taps > filter.alpha.taps ? filter.color.taps : filter.alpha.taps;
    if (taps == 1)
        return (Stencil){.side = (uint32_t)flame->sampling.supersample};
    return (Stencil){.first = 1 - taps / 2, .side = (uint32_t)taps};
}

int stencils_reach(const Flame *flame)
{
    int supersample = flame->sampling.supersample;
    /* The adaptive filter looks at the neighbours of a bin that is a border's width away. */
    int reach = jwildfire_border(flame, supersample) + adapts(flame);
    for (StencilName name = 0; name < STENCIL_POST_BLUR; name++) {
        Stencil stencil = stencil_named(flame, name);
        int before = -stencil.first, after = stencil.first + (int)stencil.side - supersample;
        if (stencil.side > 0)
            reach = (int)fmax(reach, fmax(before, after));
    }
    return reach;
}

/* At x, y taps from the middle. */
static double radial_value(Radial radial, int x, int y)
{
    if (radial.taps == 1)
        return 1;
    if (abs(x) > radial.taps / 2 || abs(y) > radial.taps / 2)
        return 0;
    double step = 2 * jwildfire_kernel_support(radial.kernel) / radial.span;
    /* The allowance keeps a tap that is on the rim of the box inside it. */
    return jwildfire_kernel_value(radial.kernel, step * hypot(x, y) * (1 - 1e-15));
}

/* The factor that makes the taps sum to the bins of a pixel. */
static double radial_scale(Radial radial, int supersample)
{
    if (radial.taps == 1)
        return 1;
    double sum = 0;
    for (int y = -radial.taps / 2; y <= radial.taps / 2; y++)
        for (int x = -radial.taps / 2; x <= radial.taps / 2; x++)
            sum += radial_value(radial, x, y);
    return supersample * supersample / sum;
}

/* For the tap at x, y from the upper left corner. apply_stencil reads one on an axis twice. */
static void set_weight(Rgba *weights, Stencil stencil, int x, int y, double color, double alpha)
{
    int last = (int)stencil.side - 1;
    double share = (2 * x == last ? 0.5 : 1) * (2 * y == last ? 0.5 : 1);
    float channel = (float)(share * color);
    weights[stencil.weights + (uint32_t)y * stencil_half(stencil) + (uint32_t)x] =
        (Rgba){channel, channel, channel, (float)(share * alpha)};
}

static void weigh_filter(Rgba *weights, Stencil stencil, Filter filter, int supersample)
{
    double color = radial_scale(filter.color, supersample);
    double alpha = radial_scale(filter.alpha, supersample);
    int half = (int)stencil_half(stencil), middle = half - 1;
    for (int y = 0; y < half; y++)
        for (int x = 0; x < half; x++)
            set_weight(weights, stencil, x, y,
                       color * radial_value(filter.color, x - middle, y - middle),
                       alpha * radial_value(filter.alpha, x - middle, y - middle));
}

/* A blurred hit counts in full in every bin of the square. Only its colour fades. */
static void weigh_post_blur(Rgba *weights, Stencil stencil, const Flame *flame)
{
    int radius = flame->post_blur_radius;
    double blurred = 1 - clamp(flame->post_blur_fade, 0, 1);
    for (int y = 0; y <= radius; y++) {
        for (int x = 0; x <= radius; x++) {
            double distance = hypot(x - radius, y - radius) / radius;
            double hits = distance == 0 ? 1 : blurred;
            set_weight(weights, stencil, x, y, hits * exp2(-distance * flame->post_blur_falloff),
                       hits);
        }
    }
}

bool stencils_build(JwildfireParams *params, const Flame *flame)
{
    params->weight_count = 0;
    for (StencilName name = 0; name < STENCIL_COUNT; name++) {
        Stencil *stencil = &params->stencils[name];
        *stencil = stencil_named(flame, name);
        stencil->weights = params->weight_count;
        params->weight_count += stencil_half(*stencil) * stencil_half(*stencil);
    }
    Rgba *weights = malloc(params->weight_count * sizeof *weights);
    params->weights = weights;
    if (!weights)
        return false;
    for (StencilName name = 0; name < STENCIL_POST_BLUR; name++)
        if (params->stencils[name].side > 0)
            weigh_filter(weights, params->stencils[name], filter_named(flame, name),
                         flame->sampling.supersample);
    if (flame->post_blur_radius > 0)
        weigh_post_blur(weights, params->stencils[STENCIL_POST_BLUR], flame);
    return true;
}

void stencils_make_draft(JwildfireParams *params)
{
    Stencil *stencils = params->stencils;
    for (StencilName name = 0; name < STENCIL_BOX; name++)
        if (stencils[name].side > MOST_DRAFT_TAPS)
            stencils[name] = stencils[STENCIL_BOX];
    if (stencils[STENCIL_POST_BLUR].side > MOST_DRAFT_TAPS)
        stencils[STENCIL_POST_BLUR] = (Stencil){0};
}
