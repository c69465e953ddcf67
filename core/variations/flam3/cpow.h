/* Raises the point to the complex power (r + i) / power, on a branch picked at random. */
#include "variations/shared/complex.h"

VARIATION(cpow, PARAM(r, 1) PARAM(i, 0, IN_JWILDFIRE(0.1))
                PARAM(power, 1, WHOLE, IN_JWILDFIRE(1.5), REAL_IN_JWILDFIRE)
                DERIVED(re, im, spacing) TRAIT(COMMON) TRAIT(2D))

PREPARE(cpow)
{
    if (p->power == 0 && !FOLLOWS(*p, FLAM3))
        p->power = 1;
    p->re = p->r / p->power;
    p->im = p->i / p->power;
    p->spacing = TAU / p->power;
}

APPLY(cpow)
{
    vec3 logarithm = c_mul(c_number(p.re, p.im), c_log(v));
    logarithm.y += p.spacing * random_below(w, p.power);
    return c_result(w, c_exp(logarithm), p.weight);
}
