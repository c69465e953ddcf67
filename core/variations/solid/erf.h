/* Squeezes the plane into a square by the error function. By zephyrtronium. */
#include "variations/shared/erf.h"

VARIATION(erf, TRAIT(2D))

APPLY(erf)
{
    return planar(w, p.weight * r_erf(v.x), p.weight * r_erf(v.y));
}
