/* Inversion in the unit sphere. */
#include "variations/shared/guards.h"

VARIATION(Spherical3D, TRAIT(READS_Z))

APPLY(Spherical3D)
{
    return scaled(v, p.weight / (dot(v, v) + NEGLIGIBLE));
}
