/* A solid upright pyramid of height h, on a unit square. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(pyramid3D, PARAM(h, 0.25) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(pyramid3D)
{
    limit_body_size(&p->h);
}

APPLY_BODY(pyramid3D)
{
    return v.y > 0 && v.y < p.h * (1 - 2 * r_max(r_abs(v.x), r_abs(v.z)));
}
