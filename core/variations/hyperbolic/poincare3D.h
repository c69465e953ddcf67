/* Moves hyperbolic space by r, toward longitude a and latitude b in quarter turns. */
#include "variations/shared/hyperbolic.h"

VARIATION(poincare3D, PARAM(r, 0) PARAM(a, 0) PARAM(b, 0) DERIVED(to_x, to_y, to_z) TRAIT(READS_Z))

PREPARE(poincare3D)
{
    real longitude = p->a * (PI / 2), latitude = p->b * (PI / 2);
    p->to_x = p->r * r_cos(latitude) * r_cos(longitude);
    p->to_y = -p->r * r_cos(latitude) * r_sin(longitude);
    p->to_z = p->r * r_sin(latitude);
}

APPLY(poincare3D)
{
    return ball_shift(v, dot(v, v), xyz(p.to_x, p.to_y, p.to_z), p.weight);
}
