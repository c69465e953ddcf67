/* Puts each point on or in the cannabis curve. By Andreas Maschke. */
#include "variations/shared/leaves.h"

VARIATION(cannabiscurve_wf, PARAM(filled, 0.85) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(cannabiscurve_wf)
{
    real t = bearing_of(v);
    real leaflets = (1 + R(0.9) * r_cos(8 * t)) * (1 + R(0.1) * r_cos(24 * t)) * (1 + r_sin(t));
    real teeth = R(0.9) + R(0.1) * r_cos(200 * t);
    return polar(p.weight * leaf_filling(w, p.filled) * leaflets * teeth, -t, w->resting_z);
}
