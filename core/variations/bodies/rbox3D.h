/* A solid box, grown by r so that its edges are round. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(rbox3D, PARAM(dx, 0.5) PARAM(dy, 0.5) PARAM(dz, 0.5) PARAM(r, 0.05) TRAIT(HIDES)
                  TRAIT(OF_JWILDFIRE))

PREPARE(rbox3D)
{
    limit_body_size(&p->dx);
    limit_body_size(&p->dy);
    limit_body_size(&p->dz);
    p->r = r_clamp(p->r, 0, R(0.25));
}

APPLY_BODY(rbox3D)
{
    vec3 beyond = beyond_box(v, p.dx, p.dy, p.dz);
    return length_of(xyz(r_max(beyond.x, 0), r_max(beyond.y, 0), r_max(beyond.z, 0))) <= p.r;
}
