/* A solid prism along the z axis, on an octagon whose sides are R from it. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(octogonprism3D,
          PARAM(radius, 0.25, SPELT("R")) PARAM(H, 0.5) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(octogonprism3D)
{
    limit_body_size(&p->radius);
}

APPLY_BODY(octogonprism3D)
{
    return all_negative(beyond_box(v, p.radius, p.radius, p.H)) &&
           r_abs(v.x) + r_abs(v.y) < SQRT2 * p.radius;
}
