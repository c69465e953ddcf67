/* The sine of each coordinate, times a quadratic in both.
 * In JWildfire it replaces the variations before it. By Ffey. */
#include "variations/shared/stages.h"

VARIATION(sintrange, PARAM(w, 1) TRAIT(2D))

APPLY(sintrange)
{
    real bowl = p.w * (1 - norm2(v));
    discard_planar_sum(w, FOLLOWS(p, JWILDFIRE));
    return planar(w, p.weight * r_sin(v.x) * (v.x * v.x + bowl),
                  p.weight * r_sin(v.y) * (v.y * v.y + bowl));
}
