/* Raises each coordinate to its own power, keeping its sign. By FractalDesire. */
#include "variations/shared/powers.h"

VARIATION(linearT, PARAM(powx, 1, IN_JWILDFIRE(1.2), SPELT("powX"))
                   PARAM(powy, 1, IN_JWILDFIRE(0.9), SPELT("powY")) TRAIT(2D)
                   IN_FILES(PARAM_PREFIXES("lT_")))

APPLY(linearT)
{
    return planar(w, p.weight * signed_power(v.x, p.powx), p.weight * signed_power(v.y, p.powy));
}
