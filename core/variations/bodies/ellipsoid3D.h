/* A solid ellipsoid. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(ellipsoid3D, PARAM(dx, 0.5) PARAM(dy, 0.5) PARAM(dz, 0.5) DERIVED(per_x, per_y, per_z)
                       TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(ellipsoid3D)
{
    p->per_x = 1 / r_clamp(p->dx, EPS, R(0.5));
    p->per_y = 1 / r_clamp(p->dy, EPS, R(0.5));
    p->per_z = 1 / r_clamp(p->dz, EPS, R(0.5));
}

APPLY_BODY(ellipsoid3D)
{
    vec3 in_ball = stretched(v, xyz(p.per_x, p.per_y, p.per_z));
    return dot(in_ball, in_ball) < 1;
}
