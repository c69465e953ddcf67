/* Blends each coordinate with a cosine of itself. By Xyrus02. */
#include "variations/shared/apophysis.h"

VARIATION(sinusgrid, PARAM(ampx, 0.5) PARAM(ampy, 0.5, IN_JWILDFIRE(0.6))
                     PARAM(freqx, 1, IN_JWILDFIRE(1.2)) PARAM(freqy, 1))

APPLY(sinusgrid)
{
    return xyz(p.weight * r_lerp(v.x, -r_cos(TAU * p.freqx * v.x), p.ampx),
               p.weight * r_lerp(v.y, -r_cos(TAU * p.freqy * v.y), p.ampy),
               APOPHYSIS_OR_JWILDFIRE(p) ? p.weight * v.z : w->resting_z);
}
