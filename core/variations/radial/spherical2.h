/* Inversion in the unit circle, and then each coordinate times `re` plus the other times `im`. */
#include "variations/shared/guards.h"

VARIATION(spherical2, PARAM(re, 1) PARAM(im, 0))

APPLY(spherical2)
{
    real scale = p.weight / (norm2(v) + NEGLIGIBLE);
    return planar(w, scale * (p.re * v.x + p.im * v.y), scale * (p.re * v.y + p.im * v.x));
}
