/* Hides what lies outside a trapezoid. By Jesus Sosa. */
#include "variations/shared/figure_distance.h"
#include "variations/shared/stencil.h"

VARIATION(crop_trapezoid, PARAM(base_sup, 0.5, SPELT("Base Sup."))
                          PARAM(base_inf, 0.2, SPELT("Base Inf.")) PARAM(height, 0.5) CROP_ITEMS(0))

APPLY(crop_trapezoid)
{
    return CROP_RESULT(p, v, w, trapezoid_distance(v, p.base_sup, p.base_inf, p.height) > 0);
}
