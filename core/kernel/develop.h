/* The maths of the stages that turn a histogram into pixels. develop/stages.c has their order. */
#pragma once

#include "kernel/histogram.h"
#include "kernel/jwildfire_params.h"
#include "kernel/tone.h"

/* A colour stage is a function `Rgba name(const DevelopParams *, Rgba)` that sees one bin or pixel
 * alone. Listing it here gives it a vector loop on the CPU, and on a GPU a place at the end of the
 * kernel before it. */
#define EACH_COLOR_STAGE(X) X(DEVELOP_TONE, flam3_tone)

#define STAGE_NAME(stage, function) stage,
typedef enum {
    DEVELOP_RESOLVE,  /* from a bin's sums to light, on a logarithmic scale */
    DEVELOP_ESTIMATE, /* flam3's: spreads a bin more widely the fewer hits it has */
    DEVELOP_FILTER,   /* from bins to pixels */

    /* JWildfire's, in place of those above and of the colour stages: see jwildfire_*.h. */
    DEVELOP_RASTER, /* from a bin's sums to its hits */
    DEVELOP_POST_BLUR,
    DEVELOP_CHOOSE,    /* a stencil for each pixel */
    DEVELOP_LOG_SCALE, /* through the channel mixer, to light */
    DEVELOP_RADIAL_FILTER,
    DEVELOP_JWILDFIRE_TONE,

    /* A solid's, in place of all others: see solid_stages.h. The last one stores the pixels. */
    DEVELOP_OCCLUDE,
    DEVELOP_BLUR_OCCLUSION, /* across; shading does the rest */
    DEVELOP_TEST_SHADOWS,
    DEVELOP_SHADE,
    DEVELOP_SOLID_FILTER, /* with the tone */
    DEVELOP_FIND_WIDEST,
    DEVELOP_BOKEH,

    DEVELOP_STORE, /* in the picture's format, through its curves */
    EACH_COLOR_STAGE(STAGE_NAME)
} DevelopStage;
#undef STAGE_NAME

enum { MAX_DEVELOP_STAGES = 8 };

/* Density estimation's Gaussian, cut off at its radius. */
typedef struct ALIGNED(16) {
    float radius2; /* squared */
    float falloff; /* the weight is peak * 2^(falloff * distance^2) */
    float peak;
    int32_t reach; /* in whole bins */
} DensityKernel;

/* Up to this many hits, each count has a kernel of its own. */
enum { KERNELS_BY_COUNT = 100 };

typedef struct DevelopParams {
    DevelopStage stages[MAX_DEVELOP_STAGES];
    uint32_t stage_count;

    BinGrid grid;
    uint32_t width, height; /* in pixels */
    uint32_t supersample;
    uint32_t margin; /* bins around the picture */

    float brightness; /* light = brightness * log(1 + exposure * hits) */
    float exposure;

    const DensityKernel *kernels; /* widest first */
    uint32_t kernel_count;        /* 0 without density estimation */
    int32_t reach;                /* of the widest */
    float count_scale;            /* from the sum of a neighbourhood's alphas to hits in a pixel */
    float curve;

    const float *filter; /* the same across and down */
    uint32_t filter_width;

    Tone tone;
    JwildfireParams jwildfire;
    struct SolidParams *solid; /* NULL, but for a solid; always in the host's memory */
    bool is_draft;
} DevelopParams;

KERNEL_FUNCTION bool is_color_stage(DevelopStage stage)
{
    return stage > DEVELOP_STORE;
}

KERNEL_FUNCTION bool has_stage(const DevelopParams *params, DevelopStage stage)
{
    for (uint32_t i = 0; i < params->stage_count; i++)
        if (params->stages[i] == stage)
            return true;
    return false;
}

KERNEL_FUNCTION bool develops_as_jwildfire(const DevelopParams *params)
{
    return params->stages[0] == DEVELOP_RASTER;
}

KERNEL_FUNCTION Rgba flam3_tone(const DevelopParams *params, Rgba light)
{
    return tone_map(&params->tone, light);
}

/* The first bin under the filter of the first pixel, across and down. */
KERNEL_FUNCTION uint32_t filter_origin(const DevelopParams *params)
{
    return (2 * params->margin + params->supersample - params->filter_width) / 2;
}

KERNEL_FUNCTION Rgba bin_sums(const Bin *bin)
{
    Rgba sums = {(float)bin->sums[0], (float)bin->sums[1], (float)bin->sums[2],
                 (float)bin->sums[3]};
    return sums;
}

/* 1 + x would drop the digits of a small x. */
KERNEL_FUNCTION float log_of_one_plus(float x)
{
    return x < 0.02f ? x * (1 + x * (-0.5f + x * (1.0f / 3))) : r_log(1 + x);
}

KERNEL_FUNCTION Rgba resolve(const DevelopParams *params, Rgba sums)
{
    float logarithm = log_of_one_plus(params->exposure * (1.0f / FULL_HIT) * sums.a);
    Rgba dark = {0, 0, 0, 0};
    return rgba_add(dark, sums, sums.a > 0 ? params->brightness * logarithm / sums.a : 0);
}

/* The sum over a pixel's area around a bin. */
KERNEL_FUNCTION float alpha_around(const DevelopParams *params, const Bin *bins, int32_t x,
                                   int32_t y)
{
    int32_t half = (int32_t)params->supersample / 2;
    uint64_t alpha = 0;
    for (int32_t row = y - half; row <= y + half; row++)
        for (int32_t column = x - half; column <= x + half; column++)
            if ((uint32_t)row < params->grid.height && (uint32_t)column < params->grid.width)
                alpha += bins[(uint64_t)row * params->grid.width + (uint32_t)column].sums[3];
    return (float)alpha;
}

KERNEL_FUNCTION uint32_t kernel_for_alpha(const DevelopParams *params, float alpha)
{
    /* The allowance keeps rounding from lifting a whole count into the next class. */
    float hits = alpha * params->count_scale - 1e-4f;
    float index = hits <= KERNELS_BY_COUNT
                      ? hits
                      : KERNELS_BY_COUNT + r_powr(hits - KERNELS_BY_COUNT, params->curve);
    return (uint32_t)r_clamp(index, 0, (float)(params->kernel_count - 1));
}

/* Which kernel a bin gets, by the hits around it. */
KERNEL_FUNCTION uint32_t kernel_index(const DevelopParams *params, const Bin *bins, int32_t x,
                                      int32_t y)
{
    return kernel_for_alpha(params, alpha_around(params, bins, x, y));
}

KERNEL_FUNCTION float kernel_weight(DensityKernel kernel, float distance2)
{
    return distance2 < kernel.radius2 ? kernel.peak * r_exp2(kernel.falloff * distance2) : 0;
}
