/* Like gridout, and moves the colour a quarter up for a step along x, or down for one along y. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"

VARIATION(dc_gridout, TRAIT(COLORS))

APPLY(dc_gridout)
{
    vec3 step = circling_step(v);
    w->color = r_fmod(w->color + (step.x != 0 ? R(0.25) : R(0.75)), 1);
    return c_result(w, plus(v, step), p.weight);
}
