/* The complex hyperbolic sine. Fractorium's own formula scales the point first. By cothe. */
#include "variations/shared/complex.h"

VARIATION(sinh, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(sinh)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 4 : 1;
}

APPLY(sinh)
{
    return c_result(w, c_sinh(scaled(v, p.scale)), p.weight);
}
