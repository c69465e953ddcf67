/* Inverts some points into a circle, and draws those inside it as an arc of its rim.
 * By eralex61. */
#include "variations/shared/glynn.h"

VARIATION(GlynnSim2, PARAM(radius, 1) PARAM(thickness, 0.1) PARAM(contrast, 0.5) PARAM(pow, 1.5)
                     PARAM(phi1, 0, IN_JWILDFIRE(110)) PARAM(phi2, 360, IN_JWILDFIRE(150))
                     DERIVED(outer, inner) TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("glynnSim2")))

PREPARE(GlynnSim2)
{
    p->radius = r_max(p->radius, 0);
    p->contrast = r_clamp(p->contrast, 0, 1);
    p->outer = p->radius + r_clamp(p->thickness, 0, 1);
    p->inner = r_square(p->radius) / r_nonzero(p->outer);
}

APPLY(GlynnSim2)
{
    real angle = r_lerp(p.phi1, p.phi2, random01(w)) * (PI / 180);
    vec3 arc = polar(r_lerp(p.outer, p.inner, random01(w)), angle, 0);
    vec3 moved = glynn_scatter(w, v, p.radius, p.contrast, r_abs(p.pow));
    return glynn_result(w, radius_of(v) < p.radius, arc, moved, p.weight);
}
