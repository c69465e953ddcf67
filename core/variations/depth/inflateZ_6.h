/* Adds depth: diagonal ridges that flatten towards the x axis. By Larry Berlin. */
#include "variations/shared/guards.h"

VARIATION(inflateZ_6, TRAIT(ADDS) TRAIT(ONLY_Z) TRAIT(OF_JWILDFIRE))

APPLY(inflateZ_6)
{
    real envelope = R(0.5) * angle_of(v) * v.y * per_radius(v);
    return xyz(0, 0, p.weight * (R(1.5) - r_acos(envelope * r_sin(v.y - v.x))));
}
