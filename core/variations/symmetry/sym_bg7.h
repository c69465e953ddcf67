/* A cell of the frieze with half turns between mirrors. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_bg7, PARAM(stepx, 0) PARAM(stepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_bg7)
{
    real across = either_sign(w);
    real up = either_sign(w);
    real x = across * (v.x - 1 - up * (p.stepx / 2 + 1));
    real y = up * (v.y - (across * p.stepy + 1) / 2);
    return planar(w, p.weight * x, p.weight * y);
}
