/* A cell of the frieze with mirrors along and across it. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_bg6, PARAM(stepx, 0) PARAM(stepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_bg6)
{
    real across = either_sign(w);
    real up = either_sign(w);
    real x = across * (v.x - p.stepx / 2 - 1);
    real y = up * (v.y - R(0.5)) - across * p.stepy / 2;
    return planar(w, p.weight * x, p.weight * y);
}
