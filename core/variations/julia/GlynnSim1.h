/* Inverts some points into a circle, and draws a small ring that sits on its rim. By eralex61. */
#include "variations/shared/glynn.h"

VARIATION(GlynnSim1,
          PARAM(radius, 1) PARAM(radius1, 0.1) PARAM(phi1, 0, IN_JWILDFIRE(110))
          PARAM(thickness, 0.1) PARAM(contrast, 1.5, IN_JWILDFIRE(0.5), CLAMPED_BY_JWILDFIRE(0, 1))
          PARAM(pow, 0.5, IN_JWILDFIRE(1.5)) DERIVED(ring_x, ring_y) TRAIT(2D)
          IN_FILES(JWILDFIRE_NAMES("glynnSim1")))

PREPARE(GlynnSim1)
{
    p->thickness = r_clamp(p->thickness, 0, 1);
    p->pow = FOLLOWS(*p, JWILDFIRE) ? r_abs(p->pow) : r_clamp(p->pow, 0, 1);
    p->ring_x = p->radius * r_cos(p->phi1 * (PI / 180));
    p->ring_y = p->radius * r_sin(p->phi1 * (PI / 180));
}

APPLY(GlynnSim1)
{
    vec3 centre = c_number(p.ring_x, p.ring_y);
    real radius = p.radius1 * r_lerp(p.thickness, 1, random01(w));
    vec3 ring = plus(centre, polar(radius, TAU * random01(w), 0));
    vec3 moved = glynn_scatter(w, v, p.radius, p.contrast, p.pow);
    bool lands_in_ring = norm2(minus(moved, centre)) < r_square(p.radius1);
    return glynn_result(w, lands_in_ring || radius_of(v) < p.radius, ring, moved, p.weight);
}
