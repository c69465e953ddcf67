/* A solid octahedron whose corners are h from the origin. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(octahedron3D, PARAM(h, 0.25) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(octahedron3D)
{
    limit_body_size(&p->h);
}

APPLY_BODY(octahedron3D)
{
    return r_abs(v.x) + r_abs(v.y) + r_abs(v.z) < p.h;
}
