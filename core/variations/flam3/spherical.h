/* Inversion in the unit circle. */
#include "variations/shared/guards.h"

VARIATION(spherical,
          DERIVED(padding, pre_padding) TRAIT(BLENDS_WITH_HALF_TURN) TRAIT(COMMON) TRAIT(2D))

PREPARE(spherical)
{
    p->padding = PADDING(*p);
    p->pre_padding = FOLLOWS(*p, APOPHYSIS) ? R(1e-5) : p->padding;
}

APPLY(spherical)
{
    real scale = p.weight / (norm2(v) + (w->stage == STAGE_PRE ? p.pre_padding : p.padding));
    return xyz(scale * v.x, scale * v.y, p.weight * v.z);
}
