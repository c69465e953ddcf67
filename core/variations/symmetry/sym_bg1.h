/* A cell of the frieze that only repeats. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_bg1, PARAM(stepx, 0) PARAM(stepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_bg1)
{
    return c_result(w, either_place(w, c_shift(v, R(-0.5)), p.stepx + 1, p.stepy), p.weight);
}
