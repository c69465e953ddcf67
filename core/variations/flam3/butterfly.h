/* Pinches the plane along both axes, which leaves four wings. */
#include "variations/shared/guards.h"

VARIATION(butterfly, DERIVED(size, padding) TRAIT(COMMON) TRAIT(2D))

PREPARE(butterfly)
{
    p->size = p->weight * 4 / r_sqrt(3 * PI);
    p->padding = PADDING(*p);
}

APPLY(butterfly)
{
    vec3 tall = xyz(v.x, 2 * v.y, 0);
    real scale = p.size * r_sqrt(r_abs(v.x * v.y) / (norm2(tall) + p.padding));
    return planar(w, scale * tall.x, scale * tall.y);
}
