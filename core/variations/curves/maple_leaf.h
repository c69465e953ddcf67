/* Puts each point on or in a maple leaf, after Hamid Naderi Yeganeh's formula. */
#include "variations/shared/leaves.h"

VARIATION(maple_leaf, PARAM(filled, 0.5) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(maple_leaf)
{
    real t = bearing_of(v) - PI / 2, c = r_cos(t), c3 = r_cos(3 * t), c6 = r_cos(6 * t);
    real ripple = leaf_power(r_cos(30 * t), 4), spikes = leaf_power(ripple, 3);
    real lobes = 1 + c6 * c6, clefts = 1 - leaf_power(1 - c6 * c6, 5);
    real body = 1 - leaf_power(c, 4), stalk = 1 - leaf_power(c, 10) * c3 * c3;
    real width = lobes + R(0.2) * leaf_power(c6 * r_cos(24 * t), 10) + spikes * clefts / 9;
    real height = lobes + R(0.2) * leaf_power(c6 * r_cos(18 * t), 10) +
                  (R(0.25) * ripple + R(0.1) * spikes) * stalk * clefts;
    real x = width * r_sin(2 * t) * body * stalk;
    real y = R(1.05) * height * r_cos(2 * t) * (body + R(0.5) * leaf_power(c * c3, 10));
    real size = p.weight * leaf_filling(w, p.filled);
    return planar(w, size * x, size * y);
}
