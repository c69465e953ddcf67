/* One of the |power| complex roots, picked at random, with its radius raised to `dist`. The
 * programs count the roots differently when the power is not whole. */
#include "variations/shared/roots.h"

VARIATION(julian, PARAM(power, 1, ROUNDED_BY_APOPHYSIS, ROUNDED_BY_JWILDFIRE) PARAM(dist, 1)
                  DERIVED(roots, spacing, per_power, exponent) TRAIT(BLENDS_WITH_HALF_TURN)
                  TRAIT(COMMON) TRAIT(2D))

PREPARE(julian)
{
    real power = FOLLOWS(*p, FLAM3) ? p->power : NONZERO_POWER(*p, p->power);
    p->roots = FOLLOWS(*p, FLAM3) || FOLLOWS(*p, FRACTORIUM) ? r_abs(power) : whole_roots(power);
    p->spacing = root_spacing(FOLLOWS(*p, FRACTORIUM) ? r_abs(power) : power);
    p->per_power = 1 / power;
    p->exponent = p->dist / (2 * power);
}

APPLY(julian)
{
    real angle = angle_of(v) * p.per_power + random_below(w, p.roots) * p.spacing;
    return polar(p.weight * r_powr(norm2(v), p.exponent), angle, p.weight * v.z);
}
