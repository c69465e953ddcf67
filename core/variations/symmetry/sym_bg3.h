/* A cell of the frieze with half turns. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_bg3, PARAM(stepx, 0) PARAM(stepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_bg3)
{
    real side = either_sign(w);
    real x = side * (v.x - p.stepx / 2 - 1);
    real y = side * (v.y - (p.stepy + 1) / 2);
    return planar(w, p.weight * x, p.weight * y);
}
