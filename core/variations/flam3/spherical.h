/* Inversion in the unit circle. */
#include "variations/shared/guards.h"

VARIATION(spherical, DERIVED(padding) TRAIT(BLENDS_WITH_HALF_TURN))

PREPARE(spherical)
{
    p->padding = PADDING(*p);
}

APPLY(spherical)
{
    real scale = p.weight / (norm2(v) + p.padding);
    return xyz(scale * v.x, scale * v.y, p.weight * v.z);
}
