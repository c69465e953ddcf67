/* Wraps the plane round the unit sphere, seen from above. Only in Apophysis and JWildfire is the
 * depth that of the sphere. */
#include "variations/shared/apophysis.h"

VARIATION(bubble, TRAIT(COMMON) IN_FILES(KEEPS_DEPTH(AS_MAIN)))

APPLY(bubble)
{
    real r2 = norm2(v), scale = p.weight / (R(0.25) * r2 + 1);
    real z = APOPHYSIS_OR_JWILDFIRE(p) ? 2 * scale - p.weight : 8 * p.weight / (r2 + R(1e-15));
    return xyz(scale * v.x, scale * v.y, z);
}
