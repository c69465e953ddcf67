/* Slides the band between two circles about the foci round itself. By Michael Faber. */
#include "variations/shared/cyclic.h"
#include "variations/shared/focal_coordinates.h"

VARIATION(bMod,
          PARAM(radius, 1) PARAM(distance, 0, CLAMPED_BY_JWILDFIRE(0, 2)) DERIVED(slide) TRAIT(2D))

PREPARE(bMod)
{
    p->slide = cyclic(p->distance, 0, 2);
}

APPLY(bMod)
{
    vec3 b = to_bipolar(v);
    real tau = r_abs(b.x) < p.radius ? slide_in_band(b.x, p.radius, p.slide) : b.x;
    return c_result(w, from_bipolar(tau, b.y), p.weight);
}
