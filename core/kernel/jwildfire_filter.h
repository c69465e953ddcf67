/* JWildfire's post blur and filters. Each takes a pointer into rows of bins that are `pitch` apart.
 */
#pragma once

#include "kernel/jwildfire_light.h"

KERNEL_FUNCTION uint32_t stencil_half(Stencil stencil)
{
    return (stencil.side + 1) / 2;
}

KERNEL_FUNCTION Rgba rgba_sum(Rgba a, Rgba b)
{
    Rgba sum = {a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a};
    return sum;
}

KERNEL_FUNCTION Rgba rgba_add_weighted(Rgba sum, Rgba value, Rgba weight)
{
    Rgba result = {sum.r + weight.r * value.r, sum.g + weight.g * value.g,
                   sum.b + weight.b * value.b, sum.a + weight.a * value.a};
    return result;
}

/* A weight serves four taps. On an axis some of them are one bin, which the weight allows for. */
KERNEL_FUNCTION Rgba apply_stencil(const JwildfireParams *params, uint32_t name, const Rgba *bin,
                                   int64_t pitch)
{
    Stencil stencil = params->stencils[name];
    const Rgba *weights = params->weights + stencil.weights;
    int64_t half = stencil_half(stencil), last = (int64_t)stencil.side - 1;
    const Rgba *upper = bin + stencil.first * (pitch + 1), *lower = upper + last * pitch;
    Rgba sum = {0, 0, 0, 0};
    for (int64_t y = 0; y < half; y++, upper += pitch, lower -= pitch, weights += half) {
        Rgba row = {0, 0, 0, 0};
        for (int64_t x = 0; x < half; x++)
            row = rgba_add_weighted(
                row,
                rgba_sum(rgba_sum(upper[x], upper[last - x]), rgba_sum(lower[x], lower[last - x])),
                weights[x]);
        sum = rgba_sum(sum, row);
    }
    return sum;
}

/* JWildfire blurs as it plots, by chance. This is the mean of that, for the bin at x, y. */
KERNEL_FUNCTION Rgba post_blur(const JwildfireParams *params, const Rgba *hits, int64_t pitch,
                               int32_t x, int32_t y)
{
    Rgba none = {0, 0, 0, 0};
    if (x < params->left || x >= params->right || y < params->top || y >= params->bottom)
        return none;
    return apply_stencil(params, STENCIL_POST_BLUR, hits, pitch);
}

/* Scharr's operator on the sums of colour, in bytes. As in JWildfire, the middle tap on the right
 * is a row too high. */
KERNEL_FUNCTION float slope_at(const Rgba *hits, int64_t pitch)
{
    const Rgba *above = hits - pitch, *below = hits + pitch;
    float falling = 3 * (luminance(above[-1]) - luminance(below[1]));
    float rising = 3 * (luminance(below[-1]) - luminance(above[1]));
    float across = falling + rising + 10 * (luminance(hits[-1]) - luminance(above[1]));
    float down = falling - rising + 10 * (luminance(above[0]) - luminance(below[0]));
    return FULL_COLOR_BYTES * r_sqrt(across * across + down * down);
}

/* The adaptive filter's choice for the pixel whose first bin is `hits`. JWildfire forgets the
 * border here, and so looks at a bin up and left of that. */
KERNEL_FUNCTION StencilName choose_stencil(const DevelopParams *params, const Rgba *hits,
                                           int64_t pitch)
{
    const Rgba *probe = hits - params->jwildfire.border * (pitch + 1);
    if (!(probe->a > 0))
        return STENCIL_FILTER;
    if (light_of_hits(params, probe->a) < params->jwildfire.sparse_light)
        return STENCIL_SPARSE;
    return slope_at(probe, pitch) < params->jwildfire.smooth_slope ? STENCIL_SMOOTH
                                                                   : STENCIL_DETAIL;
}
