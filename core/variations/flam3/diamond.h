/* Sends circles to the ellipses that fit a square standing on its corner. */
#include "variations/shared/apophysis.h"
#include "variations/shared/guards.h"

VARIATION(diamond, TRAIT(COMMON) TRAIT(2D))

APPLY(diamond)
{
    real per_r = per_radius(v), r = norm2(v) * per_r, scale = p.weight * per_r;
    return xyz(scale * v.x * r_cos(r), scale * v.y * r_sin(r), DEPTH_IN_APOPHYSIS(p, v, w));
}
