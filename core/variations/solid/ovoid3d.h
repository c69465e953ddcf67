/* An inversion in the unit sphere, stretched along the axes. By Larry Berlin. */
#include "variations/shared/space.h"

VARIATION(ovoid3d, PARAM(x, 1, IN_JWILDFIRE(0.92)) PARAM(y, 1, IN_JWILDFIRE(0.92))
                   PARAM(z, 1, IN_JWILDFIRE(0.92)) TRAIT(READS_Z))

APPLY(ovoid3d)
{
    return scaled(stretched(v, xyz(p.x, p.y, p.z)), p.weight / r_nonzero(dot(v, v)));
}
