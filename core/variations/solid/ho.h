/* Wraps the plane round a pointed, lopsided ball, in the manner of a hyperbolic octahedron.
 * By Larry Berlin. */
#include "variations/shared/space.h"

VARIATION(ho, PARAM(xpow, 3) PARAM(ypow, 3) PARAM(zpow, 3) DERIVED(sign_x, sign_y, sign_z)
              TRAIT(READS_Z))

/* What the power of a negative number is multiplied by. In JWildfire it may be NaN. */
PREPARE(ho)
{
    real base = FOLLOWS(*p, JWILDFIRE) ? -1 : 1;
    p->sign_x = r_pow(base, p->xpow);
    p->sign_y = r_pow(base, p->ypow);
    p->sign_z = r_pow(base, p->zpow);
}

KERNEL_FUNCTION real ho_pointed(real x, real power, real sign)
{
    real size = r_powr(r_abs(x), power);
    return (x < 0 ? sign * size : size) + power * x;
}

APPLY(ho)
{
    vec3 ball = from_latitude(1, v.x, v.y), squares = stretched(v, v);
    real x = ho_pointed(ball.x, p.xpow, p.sign_x) + R(0.25) * r_atan2(squares.y, squares.z);
    real y = ho_pointed(ball.y, p.ypow, p.sign_y) + R(0.25) * r_atan2(squares.x, squares.z);
    return scaled(xyz(x, y, ho_pointed(ball.z, p.zpow, p.sign_z)), p.weight);
}
