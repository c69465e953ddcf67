/* Hides what lies outside a rectangle. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(crop_box, PARAM(width, 0.5) PARAM(height, 0.5) CROP_ITEMS(0))

APPLY(crop_box)
{
    return CROP_RESULT(p, v, w, r_max(r_abs(v.x) - p.width, r_abs(v.y) - p.height) > 0);
}
