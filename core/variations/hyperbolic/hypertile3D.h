/* hypertile in the ball. By Zueuk. */
#include "variations/shared/hyperbolic.h"

VARIATION(hypertile3D,
          PARAM(p, 3, WHOLE) PARAM(q, 7, WHOLE)
          PARAM(n, 0, WHOLE, CLAMPED_BY_JWILDFIRE(0, INFINITY)) DERIVED(to_x, to_y) TRAIT(READS_Z))

PREPARE(hypertile3D)
{
    real sides = r_max(p->p, 3);
    vec3 target = polar(tile_distance(sides, r_max(p->q, 3)), -TAU * p->n / sides, 0);
    p->to_x = target.x;
    p->to_y = target.y;
}

APPLY(hypertile3D)
{
    /* Fractorium does not square z here, and its pictures depend on that. */
    real z2 = FOLLOWS(p, JWILDFIRE) ? v.z * v.z : v.z;
    return ball_shift(v, norm2(v) + z2, xyz(p.to_x, p.to_y, 0), p.weight);
}
