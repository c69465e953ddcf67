/* The error function of each coordinate. By zephyrtronium. */
#include "variations/shared/erf.h"

VARIATION(erf3D, TRAIT(OF_JWILDFIRE))

APPLY(erf3D)
{
    return scaled(xyz(r_erf(v.x), r_erf(v.y), r_erf(v.z)), p.weight);
}
