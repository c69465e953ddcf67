/* A cell of the frieze with a mirror along it. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_bg5, PARAM(stepx, 0) PARAM(stepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_bg5)
{
    real side = either_sign(w);
    real x = v.x - 1 - side * p.stepx / 2;
    real y = side * (v.y - (p.stepy + 1) / 2);
    return planar(w, p.weight * x, p.weight * y);
}
