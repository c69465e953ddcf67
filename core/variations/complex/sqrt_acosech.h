/* Either area cosine of the square root's reciprocal. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(sqrt_acosech, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(sqrt_acosech)
{
    return area_result(w, to_elliptic(c_reciprocal(c_sqrt(v))), p.weight);
}
