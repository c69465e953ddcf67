/* Scales each point by a sawtooth in its distance from a centre, like the rings of a Fresnel lens.
 * It replaces the variations before it. By Jesus Sosa. */
#include "variations/shared/complex.h"
#include "variations/shared/stages.h"

VARIATION(fresnel, PARAM(x0, 0) PARAM(y0, 0) PARAM(ring, -2) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(fresnel)
{
    discard_planar_sum(w, true);
    return c_result(w, v, p.weight * r_fract(p.ring * r_hypot(v.x - p.x0, v.y - p.y0)));
}
