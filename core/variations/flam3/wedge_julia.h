/* Julian, then wedge. */
#include "variations/shared/roots.h"
#include "variations/shared/sectors.h"

VARIATION(wedge_julia,
          PARAM(angle, 0, IN_JWILDFIRE(0.3)) PARAM(count, 1, IN_JWILDFIRE(2))
          PARAM(power, 1, IN_JWILDFIRE(7)) PARAM(dist, 0, IN_JWILDFIRE(0.2))
          DERIVED(roots, per_power, exponent) TRAIT(BLENDS_WITH_HALF_TURN) TRAIT(COMMON) TRAIT(2D))

PREPARE(wedge_julia)
{
    bool counts_fraction = FOLLOWS(*p, FLAM3) || FOLLOWS(*p, JWILDFIRE);
    p->roots = counts_fraction ? r_abs(p->power) : whole_roots(p->power);
    p->per_power = 1 / p->power;
    p->exponent = p->dist / (2 * p->power);
}

APPLY(wedge_julia)
{
    real angle = (angle_of(v) + TAU * random_below(w, p.roots)) * p.per_power;
    return polar(p.weight * r_powr(norm2(v), p.exponent), wedged(angle, p.count, p.angle),
                 w->resting_z);
}
