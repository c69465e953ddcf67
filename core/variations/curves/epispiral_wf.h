/* Puts each point on an epispiral, at its own bearing. By Andreas Maschke. */
#include "variations/shared/leaves.h"

VARIATION(epispiral_wf, PARAM(waves, 4) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(epispiral_wf)
{
    real bearing = bearing_of(v);
    return on_bearing(w, R(0.5) * p.weight / r_nonzero(r_cos(p.waves * bearing)), bearing);
}
