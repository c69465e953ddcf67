/* The complex hyperbolic cosecant. Fractorium's own formula scales and mirrors the point first. By
 * cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(csch, DERIVED(scale, weight_y))

PREPARE(csch)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 4 : 1;
    p->weight_y = FOLLOWS(*p, FRACTORIUM) ? -p->weight : p->weight;
}

APPLY(csch)
{
    vec3 c = hyperbolic_argument(v, p.scale);
    vec3 image = c_reciprocal(c_sinh(c));
    return planar(w, p.weight * image.x, p.weight_y * image.y);
}
