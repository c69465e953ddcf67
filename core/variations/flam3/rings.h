/* Cuts the plane into rings that overlap, and swaps x and y. The affine map gives their width.
 * JWildfire ignores the weight. */
#include "variations/shared/guards.h"

VARIATION(rings, DERIVED(width, per_width, stretch, size) TRAIT(BLENDS_WITH_ITSELF) TRAIT(COMMON)
                 TRAIT(2D))

PREPARE(rings)
{
    p->width = 2 * NONZERO_SQUARE(*p, affine.ox);
    p->per_width = 1 / p->width;
    p->stretch = 2 - p->width / 2;
    p->size = FOLLOWS(*p, JWILDFIRE) ? 1 : p->weight;
}

APPLY(rings)
{
    real per_r = per_radius(v);
    real ring = r_floor(norm2(v) * per_r * p.per_width + R(0.5));
    real scale = p.size * (p.stretch - ring * p.width * per_r);
    return planar(w, scale * v.y, scale * v.x);
}
