/* The complex cosecant. Fractorium's own formula scales and mirrors the point first. By cothe. */
#include "variations/shared/trig_quotients.h"

VARIATION(csc, DERIVED(scale, weight_y))

PREPARE(csc)
{
    p->scale = FOLLOWS(*p, FRACTORIUM) ? PI / 2 : 1;
    p->weight_y = FOLLOWS(*p, FRACTORIUM) ? -p->weight : p->weight;
}

APPLY(csc)
{
    vec3 c = circular_argument(v, p.scale);
    vec3 image = c_reciprocal(c_sin(c));
    return planar(w, p.weight * image.x, p.weight_y * image.y);
}
