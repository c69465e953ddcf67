/* curl with a single term of any power: v / (1 + c v^power). */
#include "variations/shared/complex.h"

VARIATION(murl,
          PARAM(c, 0, IN_JWILDFIRE(0.1)) PARAM(power, 2, IN_JWILDFIRE(1), TRUNCATED_BY_JWILDFIRE)
          DERIVED(strength) TRAIT(2D))

PREPARE(murl)
{
    p->power = FOLLOWS(*p, JWILDFIRE) ? p->power : r_max(p->power, 2);
    p->strength = p->power == 1 ? p->c : p->c / (p->power - 1);
}

APPLY(murl)
{
    vec3 divisor = c_shift(scaled(c_pow(v, p.power), p.strength), 1);
    return c_result(w, c_div(v, divisor), p.weight * (1 + p.strength));
}
