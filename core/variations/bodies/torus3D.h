/* A solid ring of radius r1 about the y axis. Its tube has the radius r2. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(torus3D, PARAM(r1, 0.5) PARAM(r2, 0.5) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(torus3D)
{
    limit_body_size(&p->r1);
    limit_body_size(&p->r2);
}

APPLY_BODY(torus3D)
{
    return r_hypot(from_y_axis(v) - p.r1, v.y) < p.r2;
}
