/* curl with a single term of any power: v / (1 + c v^power). */
#include "variations/shared/complex.h"

VARIATION(murl, PARAM(c, 0) PARAM(power, 2) DERIVED(strength))

PREPARE(murl)
{
    p->power = r_max(p->power, 2);
    p->strength = p->c / (p->power - 1);
}

APPLY(murl)
{
    vec3 divisor = c_shift(scaled(c_pow(v, p.power), p.strength), 1);
    return c_result(w, c_div(v, divisor), p.weight * (1 + p.strength));
}
