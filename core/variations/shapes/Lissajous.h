/* A Lissajous figure, which drifts (c) and is smeared (e) along the diagonal. By Jed Kelsey. */
#include "variations/shared/scatter.h"

VARIATION(Lissajous,
          PARAM(tmin, -PI) PARAM(tmax, PI) PARAM(a, 3) PARAM(b, 2) PARAM(c, 0) PARAM(d, 0)
          PARAM(e, 0) TRAIT(ADDS) TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("lissajous")))

APPLY(Lissajous)
{
    real t = r_lerp(p.tmin, p.tmax, random01(w));
    real shift = p.c * t + p.e * random_centred(w);
    return planar(w, p.weight * (r_sin(p.a * t + p.d) + shift),
                  p.weight * (r_sin(p.b * t) + shift));
}
