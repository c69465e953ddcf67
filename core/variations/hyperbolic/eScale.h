/* Shrinks both elliptic coordinates, which opens a gap at `angle`. By Michael Faber. */
#include "variations/shared/cyclic.h"
#include "variations/shared/focal_coordinates.h"

VARIATION(eScale, PARAM(scale, 1) PARAM(angle, 0) DERIVED(factor, gap, seam) TRAIT(2D))

PREPARE(eScale)
{
    p->factor = r_clamp(p->scale, 0, 1);
    p->gap = cyclic(p->angle, 0, TAU);
    p->seam = PI;
    if (FOLLOWS(*p, JWILDFIRE)) {
        p->factor = p->scale;
        p->gap = r_fmod(p->angle, TAU);
        p->seam = p->angle <= -TAU ? -PI : PI;
    }
}

APPLY(eScale)
{
    vec3 e = to_elliptic(v);
    real nu = e.y + p.gap;
    nu -= nu < p.seam ? 0 : TAU;
    return elliptic_result(w, p.factor * e.x, p.factor * nu - p.gap, p.weight);
}
