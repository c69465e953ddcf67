/* Cuts the plane into rings that overlap, of the width 2 val^2. */
#include "variations/shared/guards.h"

VARIATION(rings2,
          PARAM(val, 1, IN_FLAM3(0), NEUTRAL(0), IN_JWILDFIRE(0.01))
          DERIVED(width, per_width, stretch) TRAIT(BLENDS_WITH_NEUTRAL) TRAIT(COMMON) TRAIT(2D))

PREPARE(rings2)
{
    p->width = 2 * NONZERO_SQUARE(*p, p->val);
    p->per_width = 1 / p->width;
    p->stretch = 2 - p->width / 2;
}

APPLY(rings2)
{
    real per_r = per_radius(v);
    real ring = r_floor(norm2(v) * per_r * p.per_width + R(0.5));
    /* flam3 and Fractorium count rings in an int. It overflows when val is 0, and that shows. */
    real counted = FOLLOWS(p, APOPHYSIS) | (ring < R(2147483648.0)) ? ring : R(-2147483648.0);
    real scale = p.weight * (p.stretch - counted * p.width * per_r);
    return xyz(scale * v.x, scale * v.y, p.weight * v.z);
}
