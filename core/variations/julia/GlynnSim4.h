/* Inverts some points into a circle, and gathers those inside it at (x, y). */
#include "variations/shared/glynn.h"

VARIATION(GlynnSim4, PARAM(radius, 1) PARAM(contrast, 0.5) PARAM(pow, 1.5) PARAM(x, 0) PARAM(y, 0))

APPLY(GlynnSim4)
{
    vec3 moved = glynn_scatter(w, v, p.radius, r_clamp(p.contrast, 0, 1), p.pow);
    return glynn_result(w, radius_of(v) < p.radius, c_number(p.x, p.y), moved, p.weight);
}
