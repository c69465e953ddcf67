#include "program/darkroom.h"

#include "flame/curves.h"
#include "program/filter.h"
#include "program/numbers.h"

#include <math.h>
#include <stdlib.h>

_Static_assert((int)CUFLAME_RGBA16 == (PIXEL_HAS_ALPHA | PIXEL_16_BITS) &&
                   (int)CUFLAME_RGBA_FLOAT == (PIXEL_HAS_ALPHA | PIXEL_FLOAT),
               "the public formats are made of the kernel's bits");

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

int darkroom_margin(const cuflame_sampling *sampling)
{
    int overhang = (filter_width(sampling) - sampling->supersample) / 2;
    int margin = overhang > 0 ? overhang : 0;
    if (estimates(sampling))
        margin += reach_of(widest_radius(sampling)) + sampling->supersample / 2;
    return margin;
}

/* As in flam3, bins at exactly the radius count in the normalisation but get no light. That dims
 * the narrowest spread by 4%. */
static Spread spread_of(double radius)
{
    double falloff = -4.5 / (radius * radius), sum = 0;
    int extent = (int)radius;
    for (int y = 0; y <= extent; y++)
        for (int x = 0; x <= extent && x * x + y * y <= radius * radius; x++)
            sum += (x ? 2 : 1) * (y ? 2 : 1) * exp(falloff * (x * x + y * y));
    return (Spread){(float)(radius * radius), (float)(falloff / M_LN2), (float)(1 / sum),
                    reach_of(radius)};
}

/* The inverse of spread_index. Past SPREADS_BY_COUNT the radius falls like 1 / index. */
static double radius_at(const cuflame_sampling *sampling, int index)
{
    double curve = sampling->estimator_curve;
    double hits = index < SPREADS_BY_COUNT
                      ? index + 1
                      : pow(index - SPREADS_BY_COUNT, 1 / curve) + SPREADS_BY_COUNT + 1;
    return widest_radius(sampling) / pow(hits, curve);
}

static bool build_spreads(Darkroom *room, const cuflame_sampling *sampling)
{
    int most = SPREADS_BY_COUNT + 2 + (int)widest_radius(sampling);
    Spread *spreads = malloc((size_t)most * sizeof *spreads);
    room->spreads = spreads;
    if (!spreads)
        return false;
    double narrowest = sampling->estimator_minimum * sampling->supersample + 1;
    double radius = HUGE_VAL;
    for (int i = 0; i < most && radius > narrowest; i++) {
        radius = fmax(radius_at(sampling, i), narrowest);
        spreads[room->spread_count++] = spread_of(radius);
    }
    /* With even supersampling the neighbourhood is one bin wider than a pixel. */
    int side = sampling->supersample;
    double pixel_share = side % 2 ? 1 : pow(side / (side + 1.0), 2);
    room->count_scale = (float)(pixel_share / FULL_HIT);
    room->curve = (float)sampling->estimator_curve;
    room->reach = reach_of(widest_radius(sampling));
    return true;
}

static bool build_curves(Tone *tone, const Curve *curves)
{
    size_t size = TONE_CURVE_STEPS + 1;
    float *tables = malloc(3 * size * sizeof *tables);
    tone->curves = tables;
    for (int channel = 0; tables && channel < 3; channel++)
        curves_tabulate(curves, CURVE_RED + channel, tables + (size_t)channel * size, (int)size);
    return tables != NULL;
}

bool darkroom_build(Darkroom *room, const Flame *flame, Rows rows)
{
    const cuflame_sampling *sampling = &flame->sampling;
    uint32_t supersample = (uint32_t)sampling->supersample;
    uint32_t margin = (uint32_t)darkroom_margin(sampling);
    uint32_t width = (uint32_t)flame->camera.width, height = (uint32_t)rows.count;
    float *filter = malloc((size_t)filter_width(sampling) * sizeof *filter);
    *room = (Darkroom){
        .grid = {width * supersample + 2 * margin, height * supersample + 2 * margin,
                 (uint32_t)rows.first * supersample},
        .width = width,
        .height = height,
        .supersample = supersample,
        .margin = margin,
        .filter = filter,
        .filter_width = (uint32_t)filter_width(sampling),
        .tone.as_apophysis = flame->tones_as_apophysis,
    };
    if (!filter)
        return false;
    filter_weights(sampling, filter);
    return (!estimates(sampling) || build_spreads(room, sampling)) &&
           (!flame->curves || build_curves(&room->tone, flame->curves));
}

void darkroom_release(Darkroom *room)
{
    free((void *)room->filter);
    free((void *)room->spreads);
    free((void *)room->tone.curves);
    *room = (Darkroom){0};
}

void darkroom_expose(Darkroom *room, const cuflame_camera *camera, const cuflame_tone *tone,
                     double samples, cuflame_pixel_format format)
{
    /* Hits become a density: the share of all samples for each square unit of the plane. */
    double bins_per_unit = camera_bins_per_unit(camera, (int)room->supersample);
    double exposure = bins_per_unit * bins_per_unit / camera->pixel_aspect / fmax(samples, 1);
    room->exposure = (float)fmin(exposure, 1e24);
    room->brightness = (float)(tone->brightness * 268 / 256); /* flam3's factor */

    double threshold = fmax(tone->gamma_threshold, 1e-30);
    bool as_apophysis = room->tone.as_apophysis;
    room->tone = (Tone){
        .inverse_gamma = (float)(1 / tone->gamma),
        .threshold = (float)threshold,
        .line_slope = (float)(pow(threshold, 1 / tone->gamma) / threshold),
        .vibrancy = (float)tone->vibrancy,
        .dullness = as_apophysis && tone->vibrancy > 1 ? 0 : 1 - (float)tone->vibrancy,
        .highlight_power = (float)tone->highlight_power,
        .background = {(float)tone->background[0], (float)tone->background[1],
                       (float)tone->background[2]},
        .format = format,
        .early_clip = tone->early_clip,
        .as_apophysis = as_apophysis,
        .curves = room->tone.curves,
    };
}
