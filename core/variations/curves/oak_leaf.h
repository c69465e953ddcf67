/* Puts each point on or in an oak leaf, after Hamid Naderi Yeganeh's formula. */
#include "variations/shared/leaves.h"

VARIATION(oak_leaf, PARAM(filled, 0.25) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(oak_leaf)
{
    real t = R(-0.5) * (bearing_of(v) + PI), c = r_cos(t), width = r_sin(2 * t);
    real lobes = r_square(r_sin(10 * t)), stalk = 1 - leaf_power(c * r_cos(3 * t), 8);
    real bend = R(0.01) * leaf_power(c, 9) * leaf_power(r_cos(5 * t), 10);
    real x = bend + R(0.25) * width * (1 - R(0.5) * lobes) * stalk;
    real y = r_sin(t) * (1 - R(0.2) * lobes * (R(0.5) + width * width));
    real size = 2 * p.weight * leaf_filling(w, p.filled);
    return planar(w, size * x, size * y);
}
