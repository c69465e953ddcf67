/* The area cotangent of either square root. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(sqrt_acoth, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(sqrt_acoth)
{
    return area_result(w, area_cotangent(c_sqrt(v)), p.weight);
}
