/* foci with a coefficient for each of its two exponentials. After an idea by chaosfissure. */
#include "variations/shared/exponential.h"

VARIATION(foci_p, PARAM(c1, 0.5) PARAM(c2, 0.5))

APPLY(foci_p)
{
    return c_result(w, skewed_foci(v, p.c1, p.c2), p.weight);
}
