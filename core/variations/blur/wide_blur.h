/* gaussian_blur with a wider bell curve, which is JWildfire's pre_blur. */
#include "variations/shared/scatter.h"

VARIATION(wide_blur, TRAIT(ADDS) TRAIT(2D) TRAIT(OF_JWILDFIRE)
                     IN_FILES(JWILDFIRE_NAMES("pre_blur", "pre_gaussian")))

APPLY(wide_blur)
{
    real radius = p.weight * random_wide_bell(w);
    return random_on_circle(w, radius, 0);
}
