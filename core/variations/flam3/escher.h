/* The spiral of Escher's Print Gallery: raises the point to the power (1 + e^(i beta)) / 2.
 * Fractorium's own formula swaps x and y first. */
#include "variations/shared/complex.h"

VARIATION(escher, PARAM(beta, 3, IN_FLAM3(0), IN_APOPHYSIS(0), IN_JWILDFIRE(0.3)) DERIVED(re, im)
                  TRAIT(COMMON) TRAIT(2D))

PREPARE(escher)
{
    p->re = (1 + r_cos(p->beta)) / 2;
    p->im = r_sin(p->beta) / 2;
}

APPLY(escher)
{
    bool swaps = FOLLOWS(p, FRACTORIUM);
    vec3 base = c_number(swaps ? v.y : v.x, swaps ? v.x : v.y);
    vec3 raised = c_exp(c_mul(c_number(p.re, p.im), c_log(base)));
    return scaled(xyz(raised.x, raised.y, v.z), p.weight);
}
