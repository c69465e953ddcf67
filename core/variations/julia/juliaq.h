/* One of the values of the rational power divisor / power. By Zueuk. */
#include "variations/shared/roots.h"

VARIATION(juliaq, PARAM(power, 3, ROUNDED_BY_JWILDFIRE) PARAM(divisor, 2, ROUNDED_BY_JWILDFIRE)
                  DERIVED(roots, per_power, exponent) TRAIT(2D))

PREPARE(juliaq)
{
    p->roots = root_count(p->power);
    p->per_power = 1 / r_nonzero(p->power);
    p->exponent = r_nonzero(p->divisor) * p->per_power / 2;
}

APPLY(juliaq)
{
    real angle = random_root_angle(w, p.divisor * angle_of(v), p.roots, p.per_power);
    return polar(p.weight * r_powr(norm2(v), p.exponent), angle, w->resting_z);
}
