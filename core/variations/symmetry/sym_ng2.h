/* A cell of the wallpaper with glide reflections. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng2, PARAM(stepx, 2) PARAM(stepy, 2) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng2)
{
    real side = either_sign(w);
    real x = v.x - side * p.stepx / 2;
    real y = side * (v.y - p.stepy / 2);
    return planar(w, p.weight * x, p.weight * y);
}
