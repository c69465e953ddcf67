/* Inversion in the unit sphere. */
#include "variations/shared/guards.h"

VARIATION(Spherical3D, TRAIT(READS_Z) IN_FILES(JWILDFIRE_NAMES("spherical3D")))

APPLY(Spherical3D)
{
    return scaled(v, p.weight / (dot(v, v) + NEGLIGIBLE));
}
