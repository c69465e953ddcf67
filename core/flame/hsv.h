/* Colours as hue, saturation and value. */
#pragma once

#include "base/doubles.h"
#include "flame/flame.h"

#include <math.h>

/* The hue is in turns: red is 0, green 1/3 and blue 2/3. */
typedef struct {
    double hue, saturation, value, alpha;
} Hsv;

/* The hue is from 0 to 1, and 0 for a grey. */
static inline Hsv hsv_from_color(Color color)
{
    double top = fmax(color.red, fmax(color.green, color.blue));
    double range = top - fmin(color.red, fmin(color.green, color.blue));
    if (range <= 0 || top <= 0)
        return (Hsv){0, 0, top, color.alpha};
    double sixths = top == color.red     ? (color.green - color.blue) / range
                    : top == color.green ? 2 + (color.blue - color.red) / range
                                         : 4 + (color.red - color.green) / range;
    return (Hsv){(sixths < 0 ? sixths + 6 : sixths) / 6, range / top, top, color.alpha};
}

static inline double hsv_primary(Hsv hsv, double primary_hue)
{
    double sixths_away = 6 * fabs(remainder(hsv.hue - primary_hue, 1));
    return hsv.value * (1 - hsv.saturation * clamp(sixths_away - 1, 0, 1));
}

/* Takes any hue. */
static inline Color hsv_to_color(Hsv hsv)
{
    return (Color){hsv_primary(hsv, 0), hsv_primary(hsv, 1.0 / 3), hsv_primary(hsv, 2.0 / 3),
                   hsv.alpha};
}
