/* blur3D with a wider bell curve, which is JWildfire's pre_blur3D. */
#include "variations/shared/scatter.h"
#include "variations/shared/space.h"

VARIATION(wide_blur3D, TRAIT(ADDS) TRAIT(OF_JWILDFIRE) IN_FILES(JWILDFIRE_NAMES("pre_blur3D")))

APPLY(wide_blur3D)
{
    real radius = p.weight * random_wide_bell(w);
    real longitude = TAU * random01(w);
    return from_tilt(radius, longitude, PI * random01(w));
}
