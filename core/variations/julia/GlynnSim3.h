/* Inverts some points into a circle, and draws those inside it as two thin rings, each the other's
 * image. `thickness2` has no effect. By eralex61. */
#include "variations/shared/glynn.h"

VARIATION(GlynnSim3, PARAM(radius, 1) PARAM(thickness, 0.1) PARAM(thickness2, 0.1, NOT_IN_JWILDFIRE)
                     PARAM(contrast, 0.5) PARAM(pow, 1.5) DERIVED(outer, inner, outer_share)
                     TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("glynnSim3")))

PREPARE(GlynnSim3)
{
    p->contrast = r_clamp(p->contrast, 0, 1);
    p->pow = FOLLOWS(*p, JWILDFIRE) ? r_abs(p->pow) : p->pow;
    p->outer = p->radius + p->thickness;
    p->inner = r_square(p->radius) / r_nonzero(p->outer);
    p->outer_share = p->outer / r_nonzero(p->outer + p->inner);
}

APPLY(GlynnSim3)
{
    real radius = random01(w) < p.outer_share ? p.outer : p.inner;
    vec3 ring = polar(radius, TAU * random01(w), 0);
    vec3 moved = glynn_scatter(w, v, p.radius, p.contrast, p.pow);
    return glynn_result(w, radius_of(v) < p.outer, ring, moved, p.weight);
}
