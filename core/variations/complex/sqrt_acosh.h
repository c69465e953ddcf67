/* Either area cosine of the square root. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(sqrt_acosh, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(sqrt_acosh)
{
    return area_result(w, to_elliptic(c_sqrt(v)), p.weight);
}
