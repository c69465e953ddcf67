/* circular, with the factors of its hash set free. By Tatyana Zabanova and Brad Stefanov. */
#include "variations/shared/circular_blur.h"

VARIATION(circular2, PARAM(angle, 90) PARAM(seed, 0) PARAM(xx, 12.9898) PARAM(yy, 78.233)
                     TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

APPLY(circular2)
{
    return circular_blur(w, v, p.xx * v.x + p.yy * v.y + p.seed, p.angle, p.weight);
}
