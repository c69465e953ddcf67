/* JWildfire's post_crop_trapezoid: crop_trapezoid with other names for its bases. By Jesus Sosa. */
#include "variations/shared/figure_distance.h"
#include "variations/shared/stencil.h"

VARIATION(trapezoid_crop, PARAM(LMay, 0.5) PARAM(LMin, 0.2) PARAM(height, 0.5) CROP_ITEMS(0)
                          IN_FILES(JWILDFIRE_NAMES("post_crop_trapezoid")))

APPLY(trapezoid_crop)
{
    return CROP_RESULT(p, v, w, trapezoid_distance(v, p.LMay, p.LMin, p.height) > 0);
}
