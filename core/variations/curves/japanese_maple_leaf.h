/* Puts each point on or in the leaf of a Japanese maple, after Hamid Naderi Yeganeh's formula. */
#include "variations/shared/leaves.h"

VARIATION(japanese_maple_leaf, PARAM(filled, 0.15) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(japanese_maple_leaf)
{
    real t = R(0.5) * (bearing_of(v) + PI), c = r_cos(t), c3 = r_cos(3 * t), c8 = r_cos(8 * t);
    real lobes = R(4.0 / 15) + c8 * c8 + R(0.2) * leaf_power(c8 * r_cos(24 * t), 10);
    real ripple = r_square(r_cos(80 * t)), teeth = ripple / 6 + leaf_power(ripple, 5) / 15;
    real clefts = 1 - leaf_power(1 - c8 * c8, 5), stalk = 1 - leaf_power(c, 10) * c3 * c3;
    real bend = leaf_power(c, 9) * leaf_power(r_cos(5 * t), 10) / 30, body = 1 + r_sin(t);
    real x = (lobes + teeth) * clefts * r_sin(2 * t) * body * (stalk + bend);
    real y = (lobes + teeth * stalk * clefts) * r_cos(2 * t) * (body + leaf_power(c * c3, 10));
    real size = R(0.667) * p.weight * leaf_filling(w, p.filled);
    return planar(w, size * x, size * y);
}
