/* A root with a complex exponent, which winds the plane into spirals. */
#include "variations/shared/powers.h"

VARIATION(Juliac, PARAM(re, 2) PARAM(im, 1) PARAM(dist, 1) DERIVED(sheets, step, per_re))

PREPARE(Juliac)
{
    p->sheets = root_count(p->re);
    p->step = TAU * r_abs(p->re) / p->sheets;
    p->per_re = 1 / r_nonzero(p->re);
}

APPLY(Juliac)
{
    vec3 logarithm = c_log(v);
    logarithm.x *= p.dist;
    logarithm.y += p.step * random_below(w, p.sheets);
    return c_result(w, c_exp(c_mul(logarithm, c_number(p.per_re, R(0.01) * p.im))), p.weight);
}
