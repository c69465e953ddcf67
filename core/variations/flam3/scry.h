/* A crystal ball as large as the weight: the origin goes to its rim, infinity to its centre. */
#include "variations/shared/apophysis.h"

VARIATION(scry, DERIVED(per_weight) TRAIT(COMMON) TRAIT(2D))

PREPARE(scry)
{
    p->per_weight = 1 / r_nonzero(p->weight);
}

APPLY(scry)
{
    real scale = 1 / r_nonzero(radius_of(v) * (norm2(v) + p.per_weight));
    return xyz(scale * v.x, scale * v.y, DEPTH_IN_APOPHYSIS(p, v, w));
}
