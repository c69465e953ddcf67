/* Raises the radius to the sine of the bearing, and swaps x and y. */
#include "variations/shared/guards.h"

VARIATION(power, TRAIT(COMMON) TRAIT(2D))

APPLY(power)
{
    real per_r = per_radius(v);
    real scale = p.weight * per_r * r_powr(per_r, -v.x * per_r);
    return planar(w, scale * v.y, scale * v.x);
}
