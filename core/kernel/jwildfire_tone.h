/* JWildfire's tone map: from light to the values of a pixel. It works in bytes and rounds at each
 * step, and so do 8-bit pictures here. Deeper ones keep the fractions. */
#pragma once

#include "kernel/develop.h"

KERNEL_FUNCTION bool is_in_bytes(const Tone *tone)
{
    return !(tone->format & (PIXEL_16_BITS | PIXEL_FLOAT));
}

KERNEL_FUNCTION float nearest_level(const Tone *tone, float bytes)
{
    return is_in_bytes(tone) ? r_trunc(bytes + 0.5f) : bytes;
}

/* `share` runs from 0 to 2. */
KERNEL_FUNCTION float lerp_of_three(float first, float middle, float last, float share)
{
    return middle + (1 - share) * (share < 1 ? first - middle : middle - last);
}

KERNEL_FUNCTION float gradient_row(const Gradient *gradient, int32_t row, int32_t channel, float x)
{
    return lerp_of_three(gradient->colors[row][0][channel], gradient->colors[row][1][channel],
                         gradient->colors[row][2][channel], x / gradient->middle_x);
}

KERNEL_FUNCTION float background_at(const DevelopParams *params, int32_t channel, float x, float y)
{
    const Gradient *gradient = &params->jwildfire.background;
    float bytes =
        lerp_of_three(gradient_row(gradient, 0, channel, x), gradient_row(gradient, 1, channel, x),
                      gradient_row(gradient, 2, channel, x), y / gradient->middle_y);
    return r_clamp(nearest_level(&params->tone, bytes), 0, 255);
}

/* Vector lanes raise it to a power even so, and that of 0 would be a slow, subnormal number. */
KERNEL_FUNCTION float one_if_dark(float light)
{
    return light > 0 ? light : 1;
}

/* The flame's own part of a channel, in bytes. A kernel's negative lobes take no light away. */
KERNEL_FUNCTION float own_channel(const Tone *tone, float gain, float light)
{
    float dull = tone->dullness * r_powr(one_if_dark(light), tone->inverse_gamma);
    return light > 0 ? nearest_level(tone, 256 * (gain * light + dull)) : 0;
}

/* `cover` is how much of the background the flame hides. All are in bytes. */
KERNEL_FUNCTION float over_background(const Tone *tone, float own, float cover, bool is_lit,
                                      float background)
{
    float hidden = (255 - cover) * background;
    float over = own + (is_in_bytes(tone) ? r_floor(hidden / 256) : hidden / 255);
    float straight = cover > 0 ? nearest_level(tone, own * 255 / cover) : 0;
    float bytes = tone->format & PIXEL_HAS_ALPHA ? straight : is_lit ? over : background;
    return r_clamp(bytes, 0, tone->format & PIXEL_FLOAT ? 1e15f : 255);
}

/* Adds to the saturation of HSL. A grey has the hue of red, and what lies above white passes
 * through. */
KERNEL_FUNCTION Rgba add_saturation(const Tone *tone, Rgba bytes, float added)
{
    float r = r_min(bytes.r, 255), g = r_min(bytes.g, 255), b = r_min(bytes.b, 255);
    float high = r_max(r, r_max(g, b)), low = r_min(r, r_min(g, b)), middle = (high + low) / 2;
    float room = r_min(middle, 255 - middle), before = high - middle;
    float after = r_clamp(before + added * room, 0, room);
    bool is_grey = before < 1e-4f;
    float gain = is_grey ? 0 : after / before, red = is_grey ? after : 0;
    Rgba result = {nearest_level(tone, middle + gain * (r - middle) + red) + (bytes.r - r),
                   nearest_level(tone, middle + gain * (g - middle) - red) + (bytes.g - g),
                   nearest_level(tone, middle + gain * (b - middle) - red) + (bytes.b - b),
                   bytes.a};
    return result;
}

/* Lays the flame's colour, in bytes, over the background of the pixel at x, y of a strip. */
KERNEL_FUNCTION Rgba finish_pixel(const DevelopParams *params, Rgba own, bool is_lit, int32_t x,
                                  int32_t y)
{
    const Tone *tone = &params->tone;
    float across = (float)x, down = (float)(y + (int32_t)(params->grid.top / params->supersample));
    float cover = r_clamp(nearest_level(tone, 255 * own.a * params->jwildfire.opacity), 0, 255);
    Rgba bytes = {
        over_background(tone, own.r, cover, is_lit, background_at(params, 0, across, down)),
        over_background(tone, own.g, cover, is_lit, background_at(params, 1, across, down)),
        over_background(tone, own.b, cover, is_lit, background_at(params, 2, across, down)), cover};
    Rgba none = {0, 0, 0, 0};
    return rgba_add(none, add_saturation(tone, bytes, params->jwildfire.added_saturation),
                    1.0f / 255);
}

KERNEL_FUNCTION Rgba jwildfire_tone(const DevelopParams *params, Rgba light, int32_t x, int32_t y)
{
    const Tone *tone = &params->tone;
    bool is_lit = light.a > 0;
    float density = one_if_dark(light.a), curved = tone_gamma(tone, density);
    float alpha = is_lit ? curved : 0, gain = tone->vibrancy * alpha / density;
    Rgba own = {own_channel(tone, gain, light.r), own_channel(tone, gain, light.g),
                own_channel(tone, gain, light.b), alpha};
    return finish_pixel(params, own, is_lit, x, y);
}
