/* Slides the disc whose radius is the weight along x, and mirrors the part that would leave it.
 * By Michael Faber. */
#include "variations/shared/cyclic.h"

VARIATION(eclipse, PARAM(shift, 0, IN_JWILDFIRE(0.1)) DERIVED(slide) TRAIT(2D))

PREPARE(eclipse)
{
    p->slide = cyclic(p->shift, -2, 2) * p->weight;
}

APPLY(eclipse)
{
    real chord2 = p.weight * r_abs(p.weight) - v.y * v.y, slid = v.x + p.slide;
    real moved = slid * slid < chord2 ? slid : -v.x;
    return planar(w, p.weight * (v.x * v.x <= chord2 ? moved : v.x), p.weight * v.y);
}
