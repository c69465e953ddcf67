/* julia3D with a distance exponent, and an affine map that bends only the angle. JWildfire
 * takes x for the depth. By Xyrus02. */
#include "variations/shared/roots.h"

VARIATION(julian3Dx,
          PARAM(dist, 1) PARAM(power, 2, WHOLE) PARAM(a, 1) PARAM(b, 0) PARAM(c, 0) PARAM(d, 1)
          PARAM(e, 0) PARAM(f, 0) DERIVED(per_power, exponent) TRAIT(READS_Z))

PREPARE(julian3Dx)
{
    p->power = nonzero_whole(p->power);
    p->per_power = 1 / p->power;
    p->exponent = (p->dist / p->power - 1) / 2;
}

APPLY(julian3Dx)
{
    affine2 map = {p.a, p.c, p.b, p.d, p.e, p.f};
    real angle = random_root_angle(w, angle_of(affine_apply(map, v)), r_abs(p.power), p.per_power);
    v.z = (FOLLOWS(p, JWILDFIRE) ? v.x : v.z) * r_abs(p.per_power);
    return spatial_root(v, angle, p.exponent, p.weight);
}
