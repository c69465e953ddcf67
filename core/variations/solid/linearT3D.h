/* Raises each of the three coordinates to its own power, keeping its sign. By FractalDesire. */
#include "variations/shared/powers.h"

VARIATION(linearT3D,
          PARAM(powx, 1, IN_JWILDFIRE(1.35), SPELT("powX"))
          PARAM(powy, 1, IN_JWILDFIRE(0.85), SPELT("powY"))
          PARAM(powz, 1, IN_JWILDFIRE(1.15), SPELT("powZ")) IN_FILES(PARAM_PREFIXES("lT_")))

APPLY(linearT3D)
{
    vec3 raised = xyz(signed_power(v.x, p.powx), signed_power(v.y, p.powy),
                      signed_power(v.z, p.powz));
    return scaled(raised, p.weight);
}
