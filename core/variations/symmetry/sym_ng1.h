/* A cell of the wallpaper that only repeats. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng1, PARAM(stepx, 0.5) PARAM(stepy, 0.5) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng1)
{
    return c_result(w, either_place(w, v, p.stepx, p.stepy), p.weight);
}
