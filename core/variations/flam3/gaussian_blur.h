/* A random point whose distance from the origin follows a bell curve. */
#include "variations/shared/apophysis.h"

VARIATION(gaussian_blur, TRAIT(ADDS) TRAIT(COMMON) TRAIT(2D)
                         IN_FILES(PRE_NAME("blur"), JWILDFIRE_NAMES("gaussian_blur", "gaussian")))

APPLY(gaussian_blur)
{
    real angle = TAU * random01(w);
    return polar(p.weight * random_bell(w), angle, DEPTH_UNLESS_CHAINED(p, v, w));
}
