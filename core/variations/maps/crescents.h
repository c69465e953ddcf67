/* Wraps the plane into nested crescents. */
#include "variations/shared/exponential.h"

VARIATION(crescents)

APPLY(crescents)
{
    return c_result(w, crescent(v, 1), p.weight);
}
