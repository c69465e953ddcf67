/* A cell of the frieze with a glide reflection. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_bg2, PARAM(stepx, 0) PARAM(stepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_bg2)
{
    real side = either_sign(w);
    real x = v.x - (side * (p.stepx + 1) + 1) / 2;
    real y = side * (v.y - (p.stepy + 1) / 2) + R(0.5);
    return planar(w, p.weight * x, p.weight * y);
}
