/* Turns each point about the origin by a random angle. By Tatyana Zabanova. */
#include "variations/shared/circular_blur.h"

VARIATION(circular,
          PARAM(angle, 90) PARAM(seed, 0) TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

APPLY(circular)
{
    return circular_blur(w, v, R(12.9898) * v.x + R(78.233) * v.y + p.seed, p.angle, p.weight);
}
