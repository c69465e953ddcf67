/* A solid rod with round ends, from the point d to the point t. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(capsule3D, PARAM(dx, 0.1) PARAM(dy, 0) PARAM(dz, 0) PARAM(tx, 0) PARAM(ty, 0) PARAM(tz, 0)
                     PARAM(radius, 0.05, SPELT("R")) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(capsule3D)
{
    limit_body_point(&p->dx, &p->dy, &p->dz, 1);
    limit_body_point(&p->tx, &p->ty, &p->tz, 1);
    p->radius = r_min(p->radius, 1);
}

APPLY_BODY(capsule3D)
{
    return distance_from_rod(v, xyz(p.dx, p.dy, p.dz), xyz(p.tx, p.ty, p.tz)) < p.radius;
}
