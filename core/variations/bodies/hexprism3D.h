/* A solid prism along the z axis, on a hexagon whose sides are d from it. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(hexprism3D, PARAM(d, 0.3) PARAM(H, 0.25) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(hexprism3D)
{
    limit_body_size(&p->d);
}

APPLY_BODY(hexprism3D)
{
    v = in_first_octant(v);
    return v.z < p.H && r_max(v.y, (SQRT3 * v.x + v.y) / 2) < p.d;
}
