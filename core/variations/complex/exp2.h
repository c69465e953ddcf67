/* The complex exponential of pi times the point. By tatasz. */
#include "variations/shared/complex.h"

VARIATION(exp2)

APPLY(exp2)
{
    return c_result(w, c_exp(scaled(v, PI)), p.weight);
}
