/* Opens `count` wedges of the given angle, and a hole in the middle. */
#include "variations/shared/sectors.h"

VARIATION(wedge, PARAM(angle, PI / 2, IN_FLAM3(0)) PARAM(hole, 0)
                 PARAM(count, 2, WHOLE, IN_FLAM3(1), ROUNDED_BY_APOPHYSIS, IN_JWILDFIRE(1))
                 PARAM(swirl, 0, IN_JWILDFIRE(0.1)) DERIVED(gaps) TRAIT(COMMON) TRAIT(2D))

PREPARE(wedge)
{
    p->gaps = FOLLOWS(*p, FLAM3) || FOLLOWS(*p, JWILDFIRE) ? p->count : r_max(p->count, 1);
}

APPLY(wedge)
{
    real r = radius_of(v), angle = wedged(angle_of(v) + p.swirl * r, p.gaps, p.angle);
    return polar(p.weight * (r + p.hole), angle, p.weight * v.z);
}
