/* flam3's tone map: from light to the values of a pixel. */
#pragma once

#include "kernel/real.h"

/* Red, green, blue and density on a logarithmic scale, or a colour and its alpha after tone_map. */
typedef struct ALIGNED(16) {
    float r, g, b, a;
} Rgba;

enum { TONE_CURVE_STEPS = 1024 };

/* The bits of a pixel's format. */
enum { PIXEL_HAS_ALPHA = 1, PIXEL_16_BITS = 2, PIXEL_FLOAT = 4 };

typedef struct {
    float inverse_gamma;
    float threshold;  /* below it the gamma curve runs out into a line */
    float line_slope; /* of that line */
    float vibrancy;
    float dullness; /* the share of each channel's own gamma curve: mostly 1 - vibrancy */
    float highlight_power;
    float background[3];
    uint32_t format;
    bool as_apophysis;   /* see Flame */
    const float *curves; /* NULL, or three tables of TONE_CURVE_STEPS + 1 */
} Tone;

/* flam3 scales to 256 and clips at 255. Here white is 1. */
#define TONE_GAIN (256.0f / 255)

KERNEL_FUNCTION Rgba rgba_add(Rgba sum, Rgba light, float weight)
{
    Rgba result = {sum.r + weight * light.r, sum.g + weight * light.g, sum.b + weight * light.b,
                   sum.a + weight * light.a};
    return result;
}

KERNEL_FUNCTION float tone_gamma(const Tone *tone, float density)
{
    float curved = r_powr(density, tone->inverse_gamma);
    float eased = r_lerp(density * tone->line_slope, curved, density / tone->threshold);
    return density < tone->threshold ? eased : curved;
}

/* A colour too bright to show keeps its hue and loses saturation, or with a negative highlight
 * power is left to clip, wholly at -1. */
KERNEL_FUNCTION Rgba tone_highlight(const Tone *tone, Rgba color)
{
    float peak = r_max(color.r, r_max(color.g, color.b));
    float fit = peak > 1 ? 1 / peak : 1;
    float saturation = r_powr(fit, r_max(tone->highlight_power, 0));
    float scale = r_lerp(fit, 1, r_clamp(-tone->highlight_power, 0, 1)) * saturation;
    float white = 1 - saturation;
    Rgba result = {white + scale * color.r, white + scale * color.g, white + scale * color.b,
                   color.a};
    return result;
}

KERNEL_FUNCTION float tone_channel(const Tone *tone, float vivid, float light, float alpha,
                                   float background)
{
    float value = vivid + tone->dullness * TONE_GAIN * r_powr(light, tone->inverse_gamma);
    float straight = alpha > 0 ? value / alpha : 0;
    float over = value + (1 - alpha) * TONE_GAIN * background;
    float ceiling = tone->format & PIXEL_FLOAT ? 1e15f : 1;
    return r_clamp(tone->format & PIXEL_HAS_ALPHA ? straight : over, 0, ceiling);
}

KERNEL_FUNCTION Rgba tone_map(const Tone *tone, Rgba raw)
{
    /* Filters with negative lobes give negative light, which flam3 turns into white speckles. */
    Rgba light = {r_max(raw.r, 0), r_max(raw.g, 0), r_max(raw.b, 0), r_max(raw.a, 0)};
    float alpha = light.a > 0 ? tone_gamma(tone, light.a) : 0;
    float gain = light.a > 0 ? tone->vibrancy * TONE_GAIN * alpha / light.a : 0;
    Rgba vivid = {gain * light.r, gain * light.g, gain * light.b, r_min(alpha, 1)};
    vivid = tone_highlight(tone, vivid);
    Rgba result = {tone_channel(tone, vivid.r, light.r, vivid.a, tone->background[0]),
                   tone_channel(tone, vivid.g, light.g, vivid.a, tone->background[1]),
                   tone_channel(tone, vivid.b, light.b, vivid.a, tone->background[2]), vivid.a};
    return result;
}

/* What lies above white passes through. */
KERNEL_FUNCTION float tone_curve(const Tone *tone, int32_t channel, float value)
{
    const float *table = tone->curves + (uint64_t)channel * (TONE_CURVE_STEPS + 1);
    float place = r_clamp(value, 0, 1) * TONE_CURVE_STEPS;
    int32_t index = (int32_t)r_min(place, TONE_CURVE_STEPS - 1);
    return r_lerp(table[index], table[index + 1], place - (float)index) + r_max(value - 1, 0);
}

/* Apophysis curves the flame's own light, before it adds the background or divides by alpha. It
 * leaves alone what is clipped, and pixels without light. */
KERNEL_FUNCTION float tone_curve_own(const Tone *tone, int32_t channel, float value, float alpha)
{
    bool has_alpha = tone->format & PIXEL_HAS_ALPHA;
    float behind = has_alpha ? 0 : (1 - alpha) * TONE_GAIN * tone->background[channel];
    float cover = has_alpha ? alpha : 1, own = value * cover - behind;
    if (alpha <= 0 || own >= 1)
        return value;
    return tone_curve(tone, channel, own) / cover + behind;
}

KERNEL_FUNCTION float srgb_to_linear(float value)
{
    return value <= 0.04045f ? value / 12.92f : r_powr((value + 0.055f) / 1.055f, 2.4f);
}

/* Writes sample `index` of a picture. Like flam3 it truncates. */
KERNEL_FUNCTION void store_sample(uint32_t format, void *pixels, uint64_t index, float value)
{
    float unit = r_clamp(value, 0, 1);
    if (format & PIXEL_FLOAT)
        ((float *)pixels)[index] = value;
    else if (format & PIXEL_16_BITS)
        ((uint16_t *)pixels)[index] = (uint16_t)(unit * 65535 + 0.1f);
    else
        ((uint8_t *)pixels)[index] = (uint8_t)(unit * 255 + 0.001f);
}

/* Writes a tone-mapped colour as pixel `index`. */
KERNEL_FUNCTION void store_pixel(const Tone *tone, void *pixels, uint64_t index, Rgba color)
{
    bool has_alpha = tone->format & PIXEL_HAS_ALPHA;
    float alpha = has_alpha ? r_clamp(color.a, 0, 1) : 1;
    float values[3] = {color.r, color.g, color.b};
    uint64_t first = index * (has_alpha ? 4 : 3);
    for (int32_t channel = 0; channel < 3; channel++) {
        float value = values[channel];
        if (tone->curves)
            value = tone->as_apophysis ? tone_curve_own(tone, channel, value, r_min(color.a, 1))
                                       : tone_curve(tone, channel, value);
        if (tone->format & PIXEL_FLOAT)
            value = alpha * srgb_to_linear(r_max(value, 0));
        store_sample(tone->format, pixels, first + (uint32_t)channel, value);
    }
    if (has_alpha)
        store_sample(tone->format, pixels, first + 3, alpha);
}
