/* Puts each point on or in a rose curve. By Andreas Maschke. */
#include "variations/shared/leaves.h"

VARIATION(rose_wf,
          PARAM(amp, 0.5) PARAM(waves, 4, WHOLE) PARAM(filled, 0.85) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(rose_wf)
{
    real t = bearing_of(v);
    return on_bearing(w, p.weight * leaf_filling(w, p.filled) * p.amp * r_cos(p.waves * t), t);
}
