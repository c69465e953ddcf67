/* A cell of the wallpaper with mirrors one way and glide reflections the other.
 * By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng5, PARAM(sepx, 0) PARAM(sepy, 0) PARAM(stepx, 0) TRAIT(2D) TRAIT(OF_JWILDFIRE))

APPLY(sym_ng5)
{
    real across = either_sign(w);
    real up = either_sign(w);
    real x = across * (v.x - p.sepx - 1 - up * (p.stepx / 2 + 1));
    real y = up * (v.y + p.sepy) - R(0.5);
    return planar(w, p.weight * x, p.weight * y);
}
