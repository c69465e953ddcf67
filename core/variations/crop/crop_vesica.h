/* Hides what lies outside the lens that two discs share. By Jesus Sosa. */
#include "variations/shared/figure_distance.h"
#include "variations/shared/stencil.h"

VARIATION(crop_vesica, PARAM(width, 0.2) PARAM(height, 0.1) CROP_ITEMS(0))

APPLY(crop_vesica)
{
    return CROP_RESULT(p, v, w, vesica_distance(v, 1 + p.height, R(0.8) + p.width) > 0);
}
