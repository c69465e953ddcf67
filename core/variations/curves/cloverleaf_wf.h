/* Puts each point on or in a clover of four leaves. By Andreas Maschke. */
#include "variations/shared/leaves.h"

VARIATION(cloverleaf_wf, PARAM(filled, 0.85) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(cloverleaf_wf)
{
    real t = bearing_of(v), radius = r_sin(2 * t) + R(0.25) * r_sin(6 * t);
    return on_bearing(w, p.weight * leaf_filling(w, p.filled) * radius, t);
}
