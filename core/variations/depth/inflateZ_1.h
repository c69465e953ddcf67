/* Adds depth: a slope along y, with a fold at the origin. By Larry Berlin. */
#include "variations/shared/guards.h"

VARIATION(inflateZ_1, TRAIT(ADDS) TRAIT(ONLY_Z) TRAIT(OF_JWILDFIRE))

APPLY(inflateZ_1)
{
    return xyz(0, 0, p.weight * v.y * (per_radius(v) - 2));
}
