/* Moves the hyperbolic plane along the x axis. In Apophysis it replaces the variations before it.
 * By zy0rg. */
#include "variations/shared/hyperbolic.h"

VARIATION(hypershift, PARAM(shift, 0.01))

APPLY(hypershift)
{
    if (!FOLLOWS(p, FRACTORIUM))
        w->sum = xyz(0, 0, 0);
    return c_result(w, shift_by_inversions(v, p.shift, p.weight), 1);
}
