/* The complex cosecant. Fractorium's own formula scales and mirrors the point first. By cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(csc, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(csc)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 2 : 1;
}

APPLY(csc)
{
    vec3 c = circular_argument(v, p.scale);
    return quotient_result(w, c_reciprocal(c_sin(c)), p.weight, FOLLOWS(p, FRACTORIUM));
}
