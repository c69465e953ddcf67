/* From the histogram to light: the logarithm, and flam3's density estimation, which spreads a bin
 * more widely the fewer hits it has. The spatial filter and the tone map follow. */
#pragma once

#include "kernel/histogram.h"
#include "kernel/tone.h"

/* A Gaussian, cut off at its radius. */
typedef struct ALIGNED(16) {
    float radius2; /* squared */
    float falloff; /* the weight is peak * 2^(falloff * distance^2) */
    float peak;
    int32_t reach; /* in whole bins */
} Spread;

/* Up to this many hits, each count has a spread of its own. */
enum { SPREADS_BY_COUNT = 100 };

typedef struct Darkroom {
    Grid grid;
    uint32_t width, height; /* in pixels */
    uint32_t supersample;
    uint32_t margin; /* bins around the picture */

    float brightness; /* light = brightness * log(1 + exposure * hits) */
    float exposure;

    const Spread *spreads; /* widest first */
    uint32_t spread_count; /* 0 without density estimation */
    int32_t reach;         /* of the widest */
    float count_scale;     /* from the sum of a neighbourhood's alphas to hits in a pixel */
    float curve;

    const float *filter; /* the same across and down */
    uint32_t filter_width;

    Tone tone;
} Darkroom;

/* The first bin under the filter of the first pixel, across and down. */
KERNEL_FUNCTION uint32_t filter_origin(const Darkroom *room)
{
    return (2 * room->margin + room->supersample - room->filter_width) / 2;
}

KERNEL_FUNCTION Light bin_sums(const Bin *bin)
{
    Light sums = {(float)bin->sums[0], (float)bin->sums[1], (float)bin->sums[2],
                  (float)bin->sums[3]};
    return sums;
}

KERNEL_FUNCTION Light light_of(const Darkroom *room, Light sums)
{
    float x = room->exposure * (1.0f / FULL_HIT) * sums.a;
    /* 1 + x would drop the digits of a small x. */
    float logarithm = x < 0.02f ? x * (1 + x * (-0.5f + x * (1.0f / 3))) : r_log(1 + x);
    Light dark = {0, 0, 0, 0};
    return light_add(dark, sums, sums.a > 0 ? room->brightness * logarithm / sums.a : 0);
}

/* Which spread a bin gets, by the hits in a pixel's area around it. */
KERNEL_FUNCTION uint32_t spread_index(const Darkroom *room, const Bin *bins, int32_t x, int32_t y)
{
    int32_t half = (int32_t)room->supersample / 2;
    uint64_t alpha = 0;
    for (int32_t row = y - half; row <= y + half; row++)
        for (int32_t column = x - half; column <= x + half; column++)
            if ((uint32_t)row < room->grid.height && (uint32_t)column < room->grid.width)
                alpha += bins[(uint64_t)row * room->grid.width + (uint32_t)column].sums[3];
    /* The allowance keeps rounding from lifting a whole count into the next class. */
    float hits = (float)alpha * room->count_scale - 1e-4f;
    float index = hits <= SPREADS_BY_COUNT
                      ? hits
                      : SPREADS_BY_COUNT + r_powr(hits - SPREADS_BY_COUNT, room->curve);
    return (uint32_t)r_clamp(index, 0, (float)(room->spread_count - 1));
}

KERNEL_FUNCTION float spread_weight(Spread spread, float distance2)
{
    return distance2 < spread.radius2 ? spread.peak * r_exp2(spread.falloff * distance2) : 0;
}
