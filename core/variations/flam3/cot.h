/* The complex cotangent. Fractorium's own formula scales and mirrors the point first. By cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(cot, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(cot)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 4 : 1;
}

APPLY(cot)
{
    vec3 c = circular_argument(v, p.scale);
    return quotient_result(w, c_div(c_cos(c), c_sin(c)), p.weight, FOLLOWS(p, FRACTORIUM));
}
