/* Koebe's function with `power` slits: v / (1 + c v^power)^(2 / power). */
#include "variations/shared/complex.h"

VARIATION(murl2,
          PARAM(c, 0, IN_JWILDFIRE(0.1)) PARAM(power, 1, IN_JWILDFIRE(3), TRUNCATED_BY_JWILDFIRE)
          DERIVED(exponent, size) TRAIT(2D))

PREPARE(murl2)
{
    p->c = r_clamp(p->c, -1, 1);
    p->exponent = 2 / p->power;
    p->size = p->c == -1 ? 0 : p->weight * r_powr(1 + p->c, p->exponent);
}

APPLY(murl2)
{
    vec3 base = c_shift(scaled(c_pow(v, p.power), p.c), 1);
    return c_result(w, c_mul(v, c_pow(base, -p.exponent)), p.size);
}
