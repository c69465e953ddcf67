/* The complex area cotangent, with x and y exchanged. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(acoth, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(acoth)
{
    return c_result(w, parts_swapped(area_cotangent(v)), p.weight * (2 / PI));
}
