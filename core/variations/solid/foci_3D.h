/* Wraps space round two foci on the x axis. By Larry Berlin. */
#include "variations/shared/space.h"

VARIATION(foci_3D, TRAIT(READS_Z))

APPLY(foci_3D)
{
    /* Beyond this the result is a focus, but the exponentials would overflow. */
    real x = r_clamp(v.x, -40, 40), z = depth_or_angle(v);
    real factor = p.weight / r_nonzero(r_cosh(x) - r_cos(v.y) * r_cos(z));
    return scaled(xyz(r_sinh(x), r_sin(v.y), r_sin(z)), factor);
}
