/* The quotient of two cubics with real coefficients, t on top and b below. By Xyrus02. */
#include "variations/shared/complex.h"

VARIATION(rational3, PARAM(t3, 1, SPELT("a"), IN_JWILDFIRE(0.5)) PARAM(t2, 0, SPELT("b"))
                     PARAM(t1, 0, SPELT("c"), IN_JWILDFIRE(0.25)) PARAM(tc, 1, SPELT("d"))
                     PARAM(b3, 0, SPELT("e")) PARAM(b2, 1, SPELT("f"), IN_JWILDFIRE(0.9))
                     PARAM(b1, 0, SPELT("g")) PARAM(bc, 1, SPELT("h")) TRAIT(2D))

KERNEL_FUNCTION vec3 rational3_cubic(vec3 v, real c3, real c2, real c1, real c0)
{
    return c_shift(c_mul(v, c_shift(c_mul(v, c_shift(scaled(v, c3), c2)), c1)), c0);
}

APPLY(rational3)
{
    vec3 top = rational3_cubic(v, p.t3, p.t2, p.t1, p.tc);
    return c_result(w, c_div(top, rational3_cubic(v, p.b3, p.b2, p.b1, p.bc)), p.weight);
}
