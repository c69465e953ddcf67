/* Shrinks both elliptic coordinates, which opens a gap at `angle`. By Michael Faber. */
#include "variations/shared/cyclic.h"
#include "variations/shared/focal_coordinates.h"

VARIATION(eScale, PARAM(scale, 1) PARAM(angle, 0) DERIVED(factor, gap))

PREPARE(eScale)
{
    p->factor = r_clamp(p->scale, 0, 1);
    p->gap = cyclic(p->angle, 0, TAU);
}

APPLY(eScale)
{
    vec3 e = to_elliptic(v);
    real nu = e.y + p.gap;
    nu -= nu < PI ? 0 : TAU;
    return elliptic_result(w, p.factor * e.x, p.factor * nu - p.gap, p.weight);
}
