#include "animation/blend_color.h"

#include "base/doubles.h"
#include "flame/curves.h"
#include "flame/hsv.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Color blend_in_hsv(const Color *colors, const Mix *mix, bool circular)
{
    Hsv hsv[MIX_MAX_KEYS] = {{0}};
    const Hsv *keys[] = {&hsv[0], &hsv[1], &hsv[2], &hsv[3]};
    for (int k = 0; k < mix->count; k++)
        hsv[k] = hsv_from_color(colors[k]);
    /* As in flam3, a spline does not go the short way round. */
    double apart = hsv[1].hue - hsv[0].hue;
    if (circular && mix->count == 2 && fabs(apart) > 0.5)
        hsv[0].hue += copysign(1, apart);
    return hsv_to_color((Hsv){mix_numbers(mix, OF_KEYS(keys, hue)),
                              mix_numbers(mix, OF_KEYS(keys, saturation)),
                              mix_numbers(mix, OF_KEYS(keys, value)), 1});
}

static double blend_primary(const Mix *mix, const double *values, double by_hsv, double rgb_share)
{
    return clamp(lerp(by_hsv, mix_numbers(mix, values), rgb_share), 0, 1);
}

static Color blend_colors(const Color *colors, const Mix *mix, const Keyframe *way)
{
    const Color *keys[] = {&colors[0], &colors[1], &colors[2], &colors[3]};
    bool circular = way->palette_blend == PALETTE_HSV_CIRCULAR;
    double rgb_share = circular ? way->palette_rgb_share : way->palette_blend == PALETTE_RGB;
    Color by_hsv = blend_in_hsv(colors, mix, circular);
    return (Color){blend_primary(mix, OF_KEYS(keys, red), by_hsv.red, rgb_share),
                   blend_primary(mix, OF_KEYS(keys, green), by_hsv.green, rgb_share),
                   blend_primary(mix, OF_KEYS(keys, blue), by_hsv.blue, rgb_share),
                   mix_within(mix, OF_KEYS(keys, alpha), 0, 1)};
}

static Color blend_entry(Flame *const *keys, const Mix *mix, int index, int count)
{
    Color colors[MIX_MAX_KEYS] = {{0}};
    bool alike = true;
    for (int k = 0; k < mix->count; k++) {
        const Palette *palette = &keys[k]->palette;
        colors[k] = palette->count == count ? palette->colors[index]
                                            : palette_lookup(palette, (index + 0.5) / count);
        alike &= color_equal(colors[k], colors[0]);
    }
    if (alike)
        return colors[0];
    if (keys[0]->key.palette_blend == PALETTE_SWEEP)
        return colors[mix->count / 2 - (index < count * (1 - mix->progress))];
    return blend_colors(colors, mix, &keys[0]->key);
}

bool blend_palettes(Palette *blend, Flame *const *keys, const Mix *mix)
{
    int count = 0;
    for (int k = 0; k < mix->count; k++)
        count = keys[k]->palette.count > count ? keys[k]->palette.count : count;
    if (!palette_resize(blend, count))
        return false;
    for (int i = 0; i < count; i++)
        blend->colors[i] = blend_entry(keys, mix, i, count);
    return true;
}

/* Samples each key's curves for one channel, whatever points they were given by. */
static void blend_channel(Curve *blend, Flame *const *keys, const Mix *mix, int channel)
{
    float tables[MIX_MAX_KEYS][CURVE_MAX_POINTS];
    for (int k = 0; k < mix->count; k++)
        if (keys[k]->curves)
            curves_tabulate(keys[k]->curves, channel, tables[k], CURVE_MAX_POINTS);
    blend->count = CURVE_MAX_POINTS;
    for (int i = 0; i < CURVE_MAX_POINTS; i++) {
        double x = blend->x[i] = i / (CURVE_MAX_POINTS - 1.0), heights[MIX_MAX_KEYS] = {0};
        for (int k = 0; k < mix->count; k++)
            heights[k] = keys[k]->curves ? (double)tables[k][i] : x;
        blend->y[i] = mix_within(mix, heights, 0, 1);
    }
}

bool blend_curves(Flame *blend, Flame *const *keys, const Mix *mix)
{
    const Curve *leading = keys[mix->leader]->curves;
    bool at_key = mix->shares[mix->leader] == 1, any = leading != NULL;
    for (int k = 0; !at_key && k < mix->count; k++)
        any |= keys[k]->curves != NULL;
    if (!any)
        return true;
    blend->curves = calloc(CURVE_COUNT, sizeof(Curve));
    if (!blend->curves)
        return false;
    for (int k = 0; !leading && k < mix->count; k++)
        if (keys[k]->curves)
            blend->tones_as_apophysis = keys[k]->tones_as_apophysis;
    if (at_key && leading)
        memcpy(blend->curves, leading, CURVE_COUNT * sizeof(Curve));
    for (int channel = CURVE_RED; !at_key && channel <= CURVE_BLUE; channel++)
        blend_channel(&blend->curves[channel], keys, mix, channel);
    return true;
}
