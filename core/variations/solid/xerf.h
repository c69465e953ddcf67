/* The error function of each coordinate under 2 in size, and an inversion of the others.
 * By zephyrtronium. */
#include "variations/shared/erf.h"

VARIATION(xerf, TRAIT(READS_Z))

KERNEL_FUNCTION real xerf_coordinate(real x, real inversion)
{
    return r_abs(x) < 2 ? r_erf(x) : x * inversion;
}

APPLY(xerf)
{
    real inversion = 1 / dot(v, v);
    return scaled(xyz(xerf_coordinate(v.x, inversion), xerf_coordinate(v.y, inversion),
                      xerf_coordinate(v.z, inversion)),
                  p.weight);
}
