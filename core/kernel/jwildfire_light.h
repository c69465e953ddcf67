/* From JWildfire's bins to light. */
#pragma once

#include "kernel/develop.h"

/* JWildfire counts a palette's byte as 200/256 of itself. */
#define FULL_COLOR_BYTES (255 * 200.0f / 256)

/* The share of a row's or a column's hits that JWildfire has. It rounds to the nearest bin, but
 * cuts the view at the middle of the first. */
KERNEL_FUNCTION float raster_share(int32_t at, int32_t first, int32_t end)
{
    return at < first || at >= end ? 0 : at == first ? 0.5f : 1;
}

/* The sums of the bin at x, y, in hits. */
KERNEL_FUNCTION Rgba raster_hits(const JwildfireParams *params, Rgba sums, int32_t x, int32_t y)
{
    Rgba none = {0, 0, 0, 0};
    return rgba_add(none, sums,
                    params->hit_scale * raster_share(x, params->left, params->right) *
                        raster_share(y, params->top, params->bottom));
}

KERNEL_FUNCTION float luminance(Rgba color)
{
    return 0.299f * color.r + 0.588f * color.g + 0.113f * color.b;
}

/* Below one hit, which only a weight or the post blur gives, the glow is that of the chance of one.
 */
KERNEL_FUNCTION float light_of_hits(const DevelopParams *params, float hits)
{
    return params->brightness * log_of_one_plus(params->exposure * hits) +
           params->jwildfire.glow * r_min(hits, 1) / (r_max(hits, 1) + 1);
}

KERNEL_FUNCTION float mixer_curve(const JwildfireParams *params, int32_t curve, float value)
{
    const float *table = params->mixer + (uint64_t)curve * (MIXER_STEPS + 1);
    float place = r_clamp(value * (FULL_COLOR_BYTES / 256), 0, 1) * MIXER_STEPS;
    int32_t index = (int32_t)r_min(place, MIXER_STEPS - 1);
    return r_lerp(table[index], table[index + 1], place - (float)index) * (256 / FULL_COLOR_BYTES);
}

KERNEL_FUNCTION float mixer_channel(const JwildfireParams *params, int32_t to, Rgba color)
{
    return mixer_curve(params, 3 * to, color.r) + mixer_curve(params, 3 * to + 1, color.g) +
           mixer_curve(params, 3 * to + 2, color.b);
}

/* The channel mixer changes a bin's mean colour, and not its hits. */
KERNEL_FUNCTION Rgba mix_channels(const JwildfireParams *params, Rgba hits)
{
    if (!(hits.a > 0))
        return hits;
    Rgba mean = {hits.r / hits.a, hits.g / hits.a, hits.b / hits.a, 1};
    if (params->mixes_brightness) {
        float before = luminance(mean);
        float gain = before > 0 ? mixer_curve(params, 0, before) / before : 0;
        Rgba scaled = {gain * hits.r, gain * hits.g, gain * hits.b, hits.a};
        return scaled;
    }
    Rgba mixed = {hits.a * mixer_channel(params, 0, mean), hits.a * mixer_channel(params, 1, mean),
                  hits.a * mixer_channel(params, 2, mean), hits.a};
    return mixed;
}

KERNEL_FUNCTION Rgba log_scale(const DevelopParams *params, Rgba hits)
{
    const float *gains = params->jwildfire.gains;
    float light = light_of_hits(params, hits.a), for_each = hits.a > 0 ? light / hits.a : 0;
    Rgba result = {for_each * gains[0] * hits.r, for_each * gains[1] * hits.g,
                   for_each * gains[2] * hits.b, light};
    return result;
}
