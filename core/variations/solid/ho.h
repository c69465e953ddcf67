/* Wraps the plane round a pointed, lopsided ball, in the manner of a hyperbolic octahedron.
 * By Larry Berlin. */
#include "variations/shared/space.h"

VARIATION(ho, PARAM(xpow, 3) PARAM(ypow, 3) PARAM(zpow, 3) TRAIT(READS_Z))

KERNEL_FUNCTION real ho_pointed(real x, real power)
{
    return r_powr(r_abs(x), power) + power * x;
}

APPLY(ho)
{
    vec3 ball = from_latitude(1, v.x, v.y), squares = stretched(v, v);
    real x = ho_pointed(ball.x, p.xpow) + R(0.25) * r_atan2(squares.y, squares.z);
    real y = ho_pointed(ball.y, p.ypow) + R(0.25) * r_atan2(squares.x, squares.z);
    return scaled(xyz(x, y, ho_pointed(ball.z, p.zpow)), p.weight);
}
