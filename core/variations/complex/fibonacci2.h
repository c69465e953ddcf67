/* fibonacci with a size `sc` and a rate of growth `sc2`. By Larry Berlin. */
#include "variations/shared/exponential.h"

VARIATION(fibonacci2, PARAM(sc, 1) PARAM(sc2, 1) TRAIT(2D))

APPLY(fibonacci2)
{
    return c_result(w, binet(v, p.sc2), p.weight * p.sc);
}
