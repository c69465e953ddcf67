/* The complex hyperbolic cosine. Fractorium's own formula scales the point first. By cothe. */
#include "variations/shared/complex.h"

VARIATION(cosh, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(cosh)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 2 : 1;
}

APPLY(cosh)
{
    return c_result(w, c_cosh(scaled(v, p.scale)), p.weight);
}
