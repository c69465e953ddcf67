/* Slides each unit square one place along its ring about the origin.
 * By Michael Faber and Joel Faber. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"

VARIATION(gridout, TRAIT(2D))

APPLY(gridout)
{
    return c_result(w, plus(v, circling_step(v)), p.weight);
}
