/* Like waves4, with `freqx2` bands to a unit whatever the period. By tatasz. */
#include "variations/shared/banded_waves.h"

VARIATION(waves42, PARAM(scalex, 0.05) PARAM(scaley, 0.05) PARAM(freqx, 7) PARAM(freqy, 13)
                   PARAM(cont, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(yfact, 0.1) PARAM(freqx2, 1)
                   TRAIT(NEEDS_DOUBLE) TRAIT(2D))

APPLY(waves42)
{
    real height = p.scalex * band_strength(v.y * p.freqx2, v.y * p.yfact, p.cont);
    return planar(w, p.weight * (v.x + height * r_sin(v.y * p.freqx)),
                  p.weight * (v.y + p.scaley * r_sin(v.x * p.freqy)));
}
