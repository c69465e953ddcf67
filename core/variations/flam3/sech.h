/* The complex hyperbolic secant. Fractorium's own formula scales and mirrors the point first.
 * By cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(sech, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(sech)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 4 : 1;
}

APPLY(sech)
{
    vec3 c = hyperbolic_argument(v, p.scale);
    return quotient_result(w, c_reciprocal(c_cosh(c)), p.weight, FOLLOWS(p, FRACTORIUM));
}
