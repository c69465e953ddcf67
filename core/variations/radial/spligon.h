/* Cuts the plane into sectors, and moves each by r in a direction of its own. By dark-beam. */
#include "variations/shared/complex.h"

VARIATION(spligon, PARAM(sides, 3) PARAM(r, 1) PARAM(i, 1) DERIVED(slice, lead) TRAIT(OF_JWILDFIRE)
                   TRAIT(2D))

PREPARE(spligon)
{
    real sides = r_round(p->sides) == 0 ? 1 : p->sides;
    p->slice = TAU / sides;
    p->lead = -PI / 2 * p->i / sides;
}

APPLY(spligon)
{
    real direction = p.slice * r_floor(angle_of(v) / p.slice) + p.lead;
    return c_result(w, plus(v, polar(p.r, direction, 0)), p.weight);
}
