/* The complex sine. Fractorium's own formula scales the point first. By cothe. */
#include "variations/shared/complex.h"

VARIATION(sin, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(sin)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 2 : 1;
}

APPLY(sin)
{
    return c_result(w, c_sin(scaled(v, p.scale)), p.weight);
}
