/* Doubles the angle and keeps the radius. */
#include "variations/shared/guards.h"

VARIATION(horseshoe, TRAIT(COMMON) TRAIT(2D))

APPLY(horseshoe)
{
    real scale = p.weight * per_radius(v);
    return xyz(scale * (v.x - v.y) * (v.x + v.y), scale * 2 * v.x * v.y, p.weight * v.z);
}
