/* Divides the point by a power of its length. */
#include "variations/shared/guards.h"

VARIATION(spherical3D_wf,
          PARAM(invert, 0, WHOLE) PARAM(exponent, 2) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

APPLY(spherical3D_wf)
{
    real factor = p.weight * r_powr(dot(v, v) + NEGLIGIBLE, R(-0.5) * p.exponent);
    return scaled(v, p.invert == 0 ? factor : -factor);
}
