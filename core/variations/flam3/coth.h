/* The complex hyperbolic cotangent, mirrored. Fractorium's own formula scales the point first.
 * By cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(coth, DERIVED(scale) TRAIT(COMMON) TRAIT(2D))

PREPARE(coth)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 4 : 1;
}

APPLY(coth)
{
    return c_result(w, mirrored_coth(v, p.scale), p.weight);
}
