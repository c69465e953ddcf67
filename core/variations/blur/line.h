/* A segment from the origin. Its longitude `delta` and latitude `phi` are in half turns.
 * By Nic Anderson. */
#include "variations/shared/space.h"

VARIATION(line, PARAM(delta, 0) PARAM(phi, 0) DERIVED(end_x, end_y, end_z) TRAIT(ADDS))

PREPARE(line)
{
    vec3 end = from_latitude(p->weight, PI * p->delta, PI * p->phi);
    p->end_x = end.x;
    p->end_y = end.y;
    p->end_z = end.z;
}

APPLY(line)
{
    return scaled(xyz(p.end_x, p.end_y, p.end_z), random01(w));
}
