/* Adds depth: one wave round the origin. By Larry Berlin. */
#include "variations/shared/guards.h"

VARIATION(inflateZ_5, TRAIT(ADDS) TRAIT(ONLY_Z) TRAIT(OF_JWILDFIRE))

APPLY(inflateZ_5)
{
    return xyz(0, 0, p.weight * R(0.5) * v.y * per_radius(v));
}
