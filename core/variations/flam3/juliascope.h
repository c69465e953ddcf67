/* Julian with every other root mirrored, as in a kaleidoscope. */
#include "variations/shared/roots.h"

VARIATION(juliascope, PARAM(power, 1, ROUNDED_BY_APOPHYSIS, ROUNDED_BY_JWILDFIRE) PARAM(dist, 1)
                      DERIVED(roots, spacing, per_power, exponent) TRAIT(BLENDS_WITH_HALF_TURN)
                      TRAIT(COMMON) TRAIT(2D))

PREPARE(juliascope)
{
    real power = FOLLOWS(*p, FLAM3) ? p->power : NONZERO_POWER(*p, p->power);
    /* Under a negative power, Fractorium's own formula numbers the roots from -1 down. */
    p->roots = FOLLOWS(*p, FRACTORIUM) ? power : r_abs(power);
    p->spacing = root_spacing(power);
    p->per_power = 1 / power;
    p->exponent = p->dist / (2 * power);
}

APPLY(juliascope)
{
    real root = random_below(w, p.roots);
    real angle = angle_of(v) * (r_is_odd(root) ? -p.per_power : p.per_power) + root * p.spacing;
    return polar(p.weight * r_powr(norm2(v), p.exponent), angle, p.weight * v.z);
}
