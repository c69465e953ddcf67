/* Either of the two complex area cosines. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(acosh, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(acosh)
{
    return area_result(w, to_elliptic(v), p.weight);
}
