/* The area tangent of either square root. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(sqrt_atanh, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(sqrt_atanh)
{
    return area_result(w, area_tangent(c_sqrt(v)), p.weight);
}
