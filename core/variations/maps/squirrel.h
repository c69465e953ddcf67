/* The tangent of each coordinate, rippled by elliptical rings.
 * In JWildfire it replaces the variations before it. By Raykoid666. */
#include "variations/shared/stages.h"

VARIATION(squirrel, PARAM(a, 1) PARAM(b, 1) TRAIT(2D))

APPLY(squirrel)
{
    real ring = r_sqrt(r_max(p.a * v.x * v.x + p.b * v.y * v.y, 0));
    discard_planar_sum(w, FOLLOWS(p, JWILDFIRE));
    return planar(w, p.weight * r_cos(ring) * r_tan(v.x), p.weight * r_sin(ring) * r_tan(v.y));
}
