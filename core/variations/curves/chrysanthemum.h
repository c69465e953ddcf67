/* A random point of Temple Fay's chrysanthemum curve. By Jesus Sosa. */
#include "variations/shared/leaves.h"

VARIATION(chrysanthemum, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(chrysanthemum)
{
    real t = 21 * PI * random01(w);
    real notches = leaf_power(r_sin(R(17.0 / 3) * t), 4) *
                   leaf_power(r_sin(2 * r_cos(3 * t) - 28 * t), 8);
    real radius = R(0.5) * (1 + r_sin(R(2.2) * t)) - R(0.4) * notches;
    return polar(p.weight * radius, t, w->resting_z);
}
