/* A solid prism along the z axis, on a triangle whose corners are d from it. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(triprism3D, PARAM(d, 0.25) PARAM(h, 0.5) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(triprism3D)
{
    limit_body_size(&p->d);
}

APPLY_BODY(triprism3D)
{
    return r_abs(v.z) < p.h && r_max(SQRT3 * r_abs(v.x) + v.y, -2 * v.y) < p.d;
}
