#include "develop/params.h"

#include "develop/estimator.h"
#include "develop/filter.h"
#include "develop/jwildfire_settings.h"
#include "develop/solid_settings.h"
#include "develop/stencils.h"
#include "flame/curves.h"
#include "flame/jwildfire_shares.h"
#include "program/histogram_shape.h"

#include <math.h>
#include <stdlib.h>

_Static_assert((int)CUFLAME_RGBA16 == (PIXEL_HAS_ALPHA | PIXEL_16_BITS) &&
                   (int)CUFLAME_RGBA_FLOAT == (PIXEL_HAS_ALPHA | PIXEL_FLOAT),
               "the public formats are made of the kernel's bits");

static bool build_curves(Tone *tone, const Curve *curves)
{
    size_t size = TONE_CURVE_STEPS + 1;
    float *tables = malloc(3 * size * sizeof *tables);
    tone->curves = tables;
    for (int channel = 0; tables && channel < 3; channel++)
        curves_tabulate(curves, CURVE_RED + channel, tables + (size_t)channel * size, (int)size);
    return tables != NULL;
}

static bool build_filter(DevelopParams *params, const cuflame_sampling *sampling)
{
    params->filter_width = (uint32_t)filter_width(sampling);
    float *filter = malloc(params->filter_width * sizeof *filter);
    params->filter = filter;
    if (filter)
        filter_weights(sampling, filter);
    return filter != NULL;
}

bool develop_params_build(DevelopParams *params, const Flame *flame, Rows rows)
{
    const cuflame_sampling *sampling = &flame->sampling;
    uint32_t supersample = (uint32_t)sampling->supersample;
    uint32_t margin = (uint32_t)develop_margin(flame);
    uint32_t width = (uint32_t)flame->camera.width, height = (uint32_t)rows.count;
    *params = (DevelopParams){
        .grid = {width * supersample + 2 * margin, height * supersample + 2 * margin,
                 (uint32_t)rows.first * supersample},
        .width = width,
        .height = height,
        .supersample = supersample,
        .margin = margin,
        .tone.as_apophysis = flame->tones_as_apophysis && !flame->is_jwildfires,
    };
    bool built = flame->is_jwildfires
                     ? jwildfire_params_build(params, flame)
                     : build_filter(params, sampling) && estimator_build(params, sampling);
    return built && (!flame_is_solid(flame) || solid_params_build(params, flame)) &&
           (!flame->curves || build_curves(&params->tone, flame->curves));
}

DevelopParams develop_params_draft(const DevelopParams *params)
{
    DevelopParams draft = *params;
    draft.kernel_count = 0;
    draft.reach = 0;
    draft.is_draft = true;
    stencils_make_draft(&draft.jwildfire);
    return draft;
}

void develop_params_release(DevelopParams *params)
{
    free((void *)params->filter);
    free((void *)params->kernels);
    free((void *)params->tone.curves);
    free((void *)params->jwildfire.weights);
    free((void *)params->jwildfire.mixer);
    free(params->solid);
    *params = (DevelopParams){0};
}

static LightCurve flam3_light_curve(const Flame *flame, double brightness, double samples)
{
    /* Hits become a density: the share of all samples for each square unit of the plane. */
    const cuflame_camera *camera = &flame->camera;
    double bins_per_unit = camera_bins_per_unit(camera, flame->sampling.supersample);
    return (LightCurve){brightness * 268 / 256, /* flam3's factor */
                        bins_per_unit * bins_per_unit / camera->pixel_aspect / samples};
}

LightCurve develop_light_curve(const Flame *flame, double brightness, double samples)
{
    if (!flame->is_jwildfires)
        return flam3_light_curve(flame, brightness, samples);
    /* Its filter sums a pixel's bins. */
    double side = flame->sampling.supersample;
    return (LightCurve){jwildfire_bin_gain(flame, brightness) * side * side,
                        jwildfire_exposure(flame, samples) * jwildfire_hit_share(flame)};
}

static void set_exposure(DevelopParams *params, const Flame *flame, double brightness,
                         double samples)
{
    LightCurve curve = flam3_light_curve(flame, brightness, samples);
    params->exposure = (float)fmin(curve.per_hit, 1e24);
    params->brightness = (float)curve.gain;
}

void develop_params_set_tone(DevelopParams *params, const Flame *flame, const cuflame_tone *tone,
                             double samples, cuflame_pixel_format format)
{
    double threshold = fmax(tone->gamma_threshold, 1e-30);
    bool as_apophysis = params->tone.as_apophysis;
    params->tone = (Tone){
        .inverse_gamma = (float)(1 / tone->gamma),
        .threshold = (float)threshold,
        .line_slope = (float)(pow(threshold, 1 / tone->gamma) / threshold),
        .vibrancy = (float)tone->vibrancy,
        .dullness = as_apophysis && tone->vibrancy > 1 ? 0 : 1 - (float)tone->vibrancy,
        .highlight_power = (float)tone->highlight_power,
        .background = {(float)tone->background[0], (float)tone->background[1],
                       (float)tone->background[2]},
        .format = format,
        .as_apophysis = as_apophysis,
        .curves = params->tone.curves,
    };
    samples = fmax(samples, 1 / flame->density_factor);
    if (flame->is_jwildfires)
        jwildfire_params_set_tone(params, flame, tone, samples);
    else
        set_exposure(params, flame, tone->brightness, samples);
    develop_order_stages(params, flame, tone);
}
