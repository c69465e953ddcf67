/* Slides the inside of an ellipse round itself, along the hyperbolas that cross it.
 * By Michael Faber. */
#include "variations/shared/cyclic.h"
#include "variations/shared/focal_coordinates.h"

VARIATION(eMod,
          PARAM(radius, 1) PARAM(distance, 0, CLAMPED_BY_JWILDFIRE(0, 2)) DERIVED(slide) TRAIT(2D))

PREPARE(eMod)
{
    p->slide = cyclic(p->distance, 0, 2);
}

APPLY(eMod)
{
    /* With the sign moved from nu to mu, a hyperbola runs unbroken through the x axis. */
    vec3 e = to_elliptic(v);
    real mu = e.y > 0 ? e.x : -e.x;
    mu = e.x < p.radius ? slide_in_band(mu, p.radius, p.slide) : mu;
    return elliptic_result(w, mu, r_abs(e.y), p.weight);
}
