/* A root with a complex exponent, which winds the plane into spirals. By David Young. */
#include "variations/shared/complex.h"
#include "variations/shared/roots.h"

VARIATION(Juliac,
          PARAM(re, 2) PARAM(im, 1, IN_JWILDFIRE(0.5)) PARAM(dist, 1)
          DERIVED(sheets, first, step, per_re) TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("juliac")))

PREPARE(Juliac)
{
    p->per_re = 1 / r_nonzero(p->re);
    p->sheets = root_count(p->re);
    p->step = TAU * r_abs(p->re) / p->sheets;
    /* The sheets are whole numbers modulo re. Where re is rounded up, the remainder that should be
     * zero falls just short of re instead. */
    real modulus = r_abs(1 / p->per_re);
    p->first = r_fmod(p->sheets, modulus) > modulus / 2 ? 1 : 0;
}

APPLY(Juliac)
{
    vec3 logarithm = c_log(v);
    logarithm.x *= p.dist;
    logarithm.y += p.step * (p.first + random_below(w, p.sheets));
    return c_result(w, c_exp(c_mul(logarithm, c_number(p.per_re, R(0.01) * p.im))), p.weight);
}
