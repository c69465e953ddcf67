/* Enneper's minimal surface, seen from above. Its mixed terms ignore the weight.
 * In JWildfire it replaces the variations before it. By Raykoid666. */
#include "variations/shared/stages.h"

VARIATION(ennepers, TRAIT(2D))

KERNEL_FUNCTION real ennepers_axis(real along, real across, real weight)
{
    return along * (weight * (1 - along * along * (R(1) / 3)) + across * across);
}

APPLY(ennepers)
{
    discard_planar_sum(w, FOLLOWS(p, JWILDFIRE));
    return planar(w, ennepers_axis(v.x, v.y, p.weight), ennepers_axis(v.y, v.x, p.weight));
}
