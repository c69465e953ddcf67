/* The complex cotangent. Fractorium's own formula scales and mirrors the point first. By cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(cot, DERIVED(scale, weight_y))

PREPARE(cot)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 4 : 1;
    p->weight_y = FOLLOWS(*p, FRACTORIUM) ? -p->weight : p->weight;
}

APPLY(cot)
{
    vec3 c = circular_argument(v, p.scale);
    vec3 image = c_div(c_cos(c), c_sin(c));
    return planar(w, p.weight * image.x, p.weight_y * image.y);
}
