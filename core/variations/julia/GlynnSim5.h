/* Sends some points onto the diagonal, and gathers those inside a circle at the origin. */
#include "variations/shared/glynn.h"

VARIATION(GlynnSim5, PARAM(radius, 1) PARAM(thickness, 0.1) PARAM(contrast, 0.5) PARAM(pow, 1.5))

APPLY(GlynnSim5)
{
    real inversion = glynn_inversion(v, p.radius);
    bool sent = glynn_inverts(w, inversion, r_clamp(p.contrast, 0, 1), p.pow);
    vec3 moved = c_number(sent ? inversion : v.x, sent ? inversion : v.y);
    return glynn_result(w, radius_of(v) < p.radius + p.thickness, c_number(0, 0), moved, p.weight);
}
