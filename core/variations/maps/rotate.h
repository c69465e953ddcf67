/* Turns the plane by `angle` degrees. By tatasz. */
#include "variations/shared/complex.h"

VARIATION(rotate, PARAM(angle, 0) DERIVED(cosine, sine))

PREPARE(rotate)
{
    p->cosine = r_cos(p->angle * (PI / 180));
    p->sine = r_sin(p->angle * (PI / 180));
}

APPLY(rotate)
{
    return c_result(w, c_mul(v, c_number(p.cosine, p.sine)), p.weight);
}
