/* The complex hyperbolic tangent. Fractorium's own formula scales the point first. By cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(tanh, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(tanh)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 4 : 1;
}

APPLY(tanh)
{
    vec3 c = hyperbolic_argument(v, p.scale);
    return c_result(w, c_div(c_sinh(c), c_cosh(c)), p.weight);
}
