/* Inversion in an ellipsoid. `x` serves for depth too, and `z` does nothing. By Xyrus02. */
#include "variations/shared/space.h"

VARIATION(sph3D, PARAM(x, 0.75) PARAM(y, 1) PARAM(z, 0.5) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

APPLY(sph3D)
{
    vec3 in_ball = stretched(v, xyz(p.x, p.y, p.x));
    return scaled(v, p.weight / (dot(in_ball, in_ball) + R(1e-29)));
}
