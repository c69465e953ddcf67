/* Moves the eight octants apart. By TyrantWave. */
#include "variations/shared/space.h"

VARIATION(splits3D, PARAM(x, 0, IN_JWILDFIRE(0.1)) PARAM(y, 0, IN_JWILDFIRE(0.3))
                    PARAM(z, 0, IN_JWILDFIRE(0.2)))

APPLY(splits3D)
{
    return scaled(split_octants(v, xyz(p.x, p.y, p.z)), p.weight);
}
