/* Quotients of the complex sine and cosine and of their hyperbolic kin. They level off far from one
 * axis, where both terms overflow, so the argument is stopped short of that. */
#pragma once

#include "variations/shared/complex.h"

/* Beyond this the quotients are constant even in double; exp of twice it still fits a float. */
#define LEVEL_BEYOND 40

KERNEL_FUNCTION vec3 circular_argument(vec3 v, real scale)
{
    return c_number(scale * v.x, r_clamp(scale * v.y, -LEVEL_BEYOND, LEVEL_BEYOND));
}

KERNEL_FUNCTION vec3 hyperbolic_argument(vec3 v, real scale)
{
    return c_number(r_clamp(scale * v.x, -LEVEL_BEYOND, LEVEL_BEYOND), scale * v.y);
}

/* The conjugate of coth(scale v). */
KERNEL_FUNCTION vec3 mirrored_coth(vec3 v, real scale)
{
    vec3 c = hyperbolic_argument(v, scale);
    return c_conj(c_div(c_cosh(c), c_sinh(c)));
}

/* Fractorium's own formulas give the conjugate of some quotients. */
KERNEL_FUNCTION vec3 quotient_result(const Walker *w, vec3 c, real weight, bool mirrored)
{
    return planar(w, weight * c.x, (mirrored ? -weight : weight) * c.y);
}
