/* The complex tangent. Fractorium's own formula scales the point first. By cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(tan, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(tan)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 4 : 1;
}

APPLY(tan)
{
    vec3 c = circular_argument(v, p.scale);
    return c_result(w, c_div(c_sin(c), c_cos(c)), p.weight);
}
