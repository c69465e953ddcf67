/* The twelve edges of a box, as beams 2 r thick. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(bbox3D, PARAM(dx, 0.3) PARAM(dy, 0.25) PARAM(dz, 0.2) PARAM(r, 0.05) TRAIT(HIDES)
                  TRAIT(OF_JWILDFIRE))

PREPARE(bbox3D)
{
    limit_body_size(&p->dx);
    limit_body_size(&p->dy);
    limit_body_size(&p->dz);
    p->r = r_clamp(p->r, 0, R(0.25));
}

APPLY_BODY(bbox3D)
{
    vec3 beyond = beyond_box(v, p.dx, p.dy, p.dz);
    int near_faces = (beyond.x > -2 * p.r) + (beyond.y > -2 * p.r) + (beyond.z > -2 * p.r);
    return all_negative(beyond) && near_faces >= 2;
}
