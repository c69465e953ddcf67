/* Despite its name, the area cosecant of either square root. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(sqrt_asech, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(sqrt_asech)
{
    return area_result(w, area_sine(c_reciprocal(c_sqrt(v))), p.weight);
}
