/* What mandala and mandala2 have in common: the settings of figures/host/mandala.h, and a table
 * with a colour for each pixel. */
#pragma once

#include "variations/shared/figure.h"

/* clang-format off */
#define MANDALA_ITEMS(usual_color_id) \
    PARAM(num, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(denom, 3, WHOLE, TRUNCATED_BY_JWILDFIRE) \
    PARAM(minsky, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(wobble, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) \
    PARAM(wrap_range, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) \
    PARAM(hskew, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) \
    PARAM(color_id, usual_color_id, WHOLE, TRUNCATED_BY_JWILDFIRE, SPELT("color id")) \
    TRAIT(COLORS) TRAIT(PAINTS) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE)
/* clang-format on */

/* Picks a pixel, and gives the point its colour. */
KERNEL_FUNCTION vec3 mandala_pixel(Walker *w, const float *colors, real width, bool is_painted)
{
    real x = random_below(w, width);
    real y = random_below(w, width);
    real color = (real)colors[(int32_t)(x * width + y)];
    if (is_painted)
        paint(w, figure_paint(color));
    else
        w->color = color;
    return xyz(x, y, 0);
}
