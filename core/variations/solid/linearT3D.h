/* Raises each of the three coordinates to its own power, keeping its sign. By FractalDesire. */
#include "variations/shared/powers.h"

VARIATION(linearT3D, PARAM(powx, 1) PARAM(powy, 1) PARAM(powz, 1))

APPLY(linearT3D)
{
    vec3 raised = xyz(signed_power(v.x, p.powx), signed_power(v.y, p.powy),
                      signed_power(v.z, p.powz));
    return scaled(raised, p.weight);
}
