/* The complex area secant. By tatasz. */
#include "variations/shared/focal_coordinates.h"

VARIATION(arcsech)

APPLY(arcsech)
{
    return c_result(w, to_elliptic(c_reciprocal(v)), p.weight * (1 / PI));
}
