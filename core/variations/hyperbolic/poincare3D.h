/* Moves hyperbolic space by r, toward longitude a and latitude b in quarter turns. By Zueuk. */
#include "variations/shared/hyperbolic.h"
#include "variations/shared/space.h"

VARIATION(poincare3D, PARAM(r, 0) PARAM(a, 0) PARAM(b, 0) DERIVED(to_x, to_y, to_z) TRAIT(READS_Z))

PREPARE(poincare3D)
{
    vec3 target = from_latitude(p->r, -p->a * (PI / 2), p->b * (PI / 2));
    p->to_x = target.x;
    p->to_y = target.y;
    p->to_z = target.z;
}

APPLY(poincare3D)
{
    return ball_shift(v, dot(v, v), xyz(p.to_x, p.to_y, p.to_z), p.weight);
}
