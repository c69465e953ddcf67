/* The complex hyperbolic cosecant. Fractorium's own formula scales and mirrors the point first.
 * By cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(csch, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(csch)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 4 : 1;
}

APPLY(csch)
{
    vec3 c = hyperbolic_argument(v, p.scale);
    return quotient_result(w, c_reciprocal(c_sinh(c)), p.weight, FOLLOWS(p, FRACTORIUM));
}
