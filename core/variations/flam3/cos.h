/* The complex cosine. Fractorium's own formula scales the point first. By cothe. */
#include "variations/shared/complex.h"

VARIATION(cos, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(cos)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 2 : 1;
}

APPLY(cos)
{
    return c_result(w, c_cos(scaled(v, p.scale)), p.weight);
}
