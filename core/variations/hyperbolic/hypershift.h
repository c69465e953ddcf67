/* Moves the hyperbolic plane along the x axis. In Apophysis it replaces the variations before it.
 * By zy0rg. */
#include "variations/shared/hyperbolic.h"
#include "variations/shared/stages.h"

VARIATION(hypershift, PARAM(shift, 0.01, IN_JWILDFIRE(2)) PARAM(stretch, 1, ONLY_IN_JWILDFIRE)
                      DERIVED(replaces) TRAIT(2D))

PREPARE(hypershift)
{
    p->replaces = FOLLOWS(*p, FRACTORIUM) || FOLLOWS(*p, JWILDFIRE) ? 0 : 1;
}

APPLY(hypershift)
{
    discard_sum(w, p.replaces != 0);
    vec3 moved = shift_by_inversions(v, p.shift, p.weight);
    return planar(w, moved.x, p.stretch * moved.y);
}
