/* Either area cosine of the reciprocal, with x and y exchanged. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(acosech, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(acosech)
{
    return area_result(w, parts_swapped(to_elliptic(c_reciprocal(v))), p.weight);
}
