/* Hides what lies outside a rhombus. By Jesus Sosa. */
#include "variations/shared/figure_distance.h"
#include "variations/shared/stencil.h"

VARIATION(crop_rhombus, PARAM(width, 0.5) PARAM(height, 0.5) CROP_ITEMS(0))

APPLY(crop_rhombus)
{
    return CROP_RESULT(p, v, w, is_outside_rhombus(v, p.width, p.height));
}
