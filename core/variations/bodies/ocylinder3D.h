/* A solid cylinder from the point d to the point t. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(ocylinder3D, PARAM(dx, 1) PARAM(dy, 0) PARAM(dz, 0) PARAM(tx, 0) PARAM(ty, 0) PARAM(tz, 0)
                       PARAM(r, 0.5) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(ocylinder3D)
{
    limit_body_point(&p->dx, &p->dy, &p->dz, 1);
    limit_body_point(&p->tx, &p->ty, &p->tz, R(0.5));
    limit_body_size(&p->r);
}

APPLY_BODY(ocylinder3D)
{
    return frustum_holds(v, xyz(p.dx, p.dy, p.dz), xyz(p.tx, p.ty, p.tz), p.r, p.r);
}
