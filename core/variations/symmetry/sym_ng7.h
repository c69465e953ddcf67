/* A cell of the wallpaper with parallel mirrors. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng7, PARAM(sepx, 0) PARAM(sepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng7)
{
    real side = either_sign(w);
    real x = v.x - side * p.sepx / 2;
    real y = side * (v.y + p.sepy / 2);
    return planar(w, p.weight * x, p.weight * y);
}
