/* Raises the distance from the origin to a power. */
#include "variations/shared/complex.h"
#include "variations/shared/guards.h"

VARIATION(bulge, PARAM(N, 2) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(bulge)
{
    return c_result(w, v, p.weight * r_powr(norm2(v) + NEGLIGIBLE, R(0.5) * (p.N - 1)));
}
