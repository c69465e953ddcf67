/* A solid cone with flat ends, from the point d to the point t. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(ocappedcone3D,
          PARAM(dx, 0) PARAM(dy, 0) PARAM(dz, 0.1) PARAM(tx, 0) PARAM(ty, 0) PARAM(tz, 0.5)
          PARAM(r1, 0.25) PARAM(r2, 0.05) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(ocappedcone3D)
{
    limit_body_point(&p->dx, &p->dy, &p->dz, 1);
    limit_body_point(&p->tx, &p->ty, &p->tz, 1);
    p->r1 = r_clamp(p->r1, 0, 1);
    p->r2 = r_clamp(p->r2, 0, 1);
}

APPLY_BODY(ocappedcone3D)
{
    return frustum_holds(v, xyz(p.dx, p.dy, p.dz), xyz(p.tx, p.ty, p.tz), p.r1, p.r2);
}
