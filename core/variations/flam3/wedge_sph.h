/* Spherical, then wedge. */
#include "variations/shared/guards.h"
#include "variations/shared/sectors.h"

VARIATION(wedge_sph, PARAM(angle, PI / 2, IN_FLAM3(0), IN_JWILDFIRE(0.2))
                     PARAM(count, 2, WHOLE, IN_FLAM3(1), REAL_IN_JWILDFIRE)
                     PARAM(hole, 0, IN_JWILDFIRE(0.2)) PARAM(swirl, 0, IN_JWILDFIRE(0.3))
                     DERIVED(gaps) TRAIT(BLENDS_WITH_HALF_TURN) TRAIT(COMMON) TRAIT(2D))

PREPARE(wedge_sph)
{
    p->gaps = FOLLOWS(*p, FLAM3) || FOLLOWS(*p, JWILDFIRE) ? p->count : r_max(p->count, 1);
}

APPLY(wedge_sph)
{
    real r = per_radius(v), angle = wedged(angle_of(v) + p.swirl * r, p.gaps, p.angle);
    return polar(p.weight * (r + p.hole), angle, w->resting_z);
}
