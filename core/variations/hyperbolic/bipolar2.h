/* bipolar, with each of its constants set free. By Brad Stefanov. */
#include "variations/shared/loose_foci.h"

VARIATION(bipolar2, PARAM(shift, 0) PARAM(a, 1) PARAM(b, 2) PARAM(c, 0.5) PARAM(d, 1) PARAM(e, 2)
                    PARAM(f1, 0.25) PARAM(g1, 1) PARAM(h, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(bipolar2)
{
    real r2 = p.g1 * norm2(v), angle = p.c * r_atan2(p.e * v.y, r2 - p.d) - PI / 2 * p.shift;
    vec3 strip = loose_bipolar(r2 + p.a, p.b * v.x, angle);
    return c_result(w, c_number(p.f1 * strip.x, p.h * strip.y), p.weight * (2 / PI));
}
