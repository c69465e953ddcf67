/* A complex base raised to the power of the point. */
#include "variations/shared/complex.h"

VARIATION(expo, PARAM(re, -1, NAMED("expo_real")) PARAM(imaginary, 1) DERIVED(growth, winding))

PREPARE(expo)
{
    vec3 base = c_number(p->re, p->imaginary);
    p->growth = r_log(r_nonzero(norm2(base))) / 2;
    p->winding = angle_of(base);
}

APPLY(expo)
{
    return c_result(w, c_exp(c_mul(v, c_number(p.growth, p.winding))), p.weight);
}
