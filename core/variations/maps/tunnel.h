/* Adds a shift that draws the plane as the inside of a tunnel, and scales the whole sum by the
 * weight. By Jesus Sosa. */
#include "variations/shared/stages.h"

VARIATION(tunnel, PARAM(Sx, 200) PARAM(Sy, 50) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(tunnel)
{
    real sag = R(0.1) * (R(0.5) - r_sqrt(R(0.25) - R(0.01) * v.y * v.y));
    real x = w->sum.x - p.Sx * sag * v.x, y = w->sum.y - p.Sy * R(0.1) * (R(0.1) - sag) * v.y;
    discard_planar_sum(w, true);
    return planar(w, p.weight * x, p.weight * y);
}
