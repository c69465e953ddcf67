/* The complex secant. Fractorium's own formula scales the point first. By cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(sec, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(sec)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI : 1;
}

APPLY(sec)
{
    vec3 c = circular_argument(v, p.scale);
    return c_result(w, c_reciprocal(c_cos(c)), p.weight);
}
