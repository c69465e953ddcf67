/* Sends rays to spirals that close in on the origin. */
#include "variations/shared/guards.h"

VARIATION(spiral, TRAIT(COMMON) TRAIT(2D))

APPLY(spiral)
{
    real per_r = per_radius(v), r = norm2(v) * per_r, scale = p.weight * per_r;
    return xyz(scale * (v.y * per_r + r_sin(r)), scale * (v.x * per_r - r_cos(r)), p.weight * v.z);
}
