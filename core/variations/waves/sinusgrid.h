/* Blends each coordinate with a cosine of itself. By Xyrus02. */
#include "variations/shared/apophysis.h"

VARIATION(sinusgrid, PARAM(ampx, 0.5) PARAM(ampy, 0.5) PARAM(freqx, 1) PARAM(freqy, 1))

APPLY(sinusgrid)
{
    return xyz(p.weight * r_lerp(v.x, -r_cos(TAU * p.freqx * v.x), p.ampx),
               p.weight * r_lerp(v.y, -r_cos(TAU * p.freqy * v.y), p.ampy),
               DEPTH_IN_APOPHYSIS(p, v, w));
}
