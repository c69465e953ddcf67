/* Colouring a point by where it lands. */
#pragma once

#include "kernel/variation.h"

KERNEL_FUNCTION real per_color_scale(real scale)
{
    return 1 / (scale == 0 ? R(1e-5) : scale);
}

/* The palette repeats, and is mirrored at zero. */
KERNEL_FUNCTION real repeating_color(real value)
{
    return r_fract(r_abs(value));
}

/* Apophysis hands a plug-in the xform's coefficients by columns. Fractorium's ports of dc_carpet
 * and dc_triangle take them by rows. */
KERNEL_FUNCTION affine2 shuffled_coefficients(affine2 m)
{
    affine2 by_rows = {m.xx, m.yx, m.ox, m.xy, m.yy, m.oy};
    return by_rows;
}

KERNEL_FUNCTION affine2 transposed_coefficients(affine2 m)
{
    affine2 transposed = {m.xx, m.yx, m.xy, m.yy, m.ox, m.oy};
    return transposed;
}

/* For PREPARE: the coefficients as dc_carpet and dc_triangle see them. */
#define OWN_COEFFICIENTS(p, affine)                            \
    (FOLLOWS(p, APOPHYSIS)   ? (affine)                        \
     : FOLLOWS(p, JWILDFIRE) ? transposed_coefficients(affine) \
                             : shuffled_coefficients(affine))

/* Straight stripes, across the direction (cosine, sine). */
KERNEL_FUNCTION real striped_color(vec3 place, real cosine, real sine, real offset, real per_scale)
{
    return repeating_color(R(0.5) * (per_scale * (cosine * place.x + sine * place.y + offset) + 1));
}
