/* A cell of the wallpaper with glide reflections both ways. By Jesus Sosa. */
#include "variations/shared/symmetry_group.h"

VARIATION(sym_ng4, PARAM(sepx, 0) PARAM(sepy, 0) PARAM(stepx, 0) PARAM(stepy, 0) TRAIT(2D)
                   TRAIT(OF_JWILDFIRE))

APPLY(sym_ng4)
{
    real across = either_sign(w);
    real up = either_sign(w);
    real hand = across * up;
    real x = across * (v.x - p.sepx / 2 - 1) - hand * (p.stepx / 2 + 1);
    real y = up * (v.y + (p.sepy - 1) / 2) - (hand * (p.stepy + 1) + 1) / 2;
    return planar(w, p.weight * x, p.weight * y);
}
