/* The area sine of either square root. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(sqrt_asinh, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(sqrt_asinh)
{
    return area_result(w, area_sine(c_sqrt(v)), p.weight);
}
