/* A cell of the wallpaper with mirrors both ways. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng9, PARAM(sepx, 0) PARAM(sepy, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng9)
{
    real x = either_sign(w) * (v.x + p.sepx / 2);
    real y = either_sign(w) * (v.y + p.sepy / 2);
    return planar(w, p.weight * x, p.weight * y);
}
