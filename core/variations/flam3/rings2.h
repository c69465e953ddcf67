/* Cuts the plane into rings that overlap, of the width 2 val^2. */
#include "variations/shared/guards.h"

VARIATION(rings2, PARAM(val, 1, IN_FLAM3(0), NEUTRAL(0), IN_JWILDFIRE(0.01))
                  DERIVED(width, per_width, stretch, overflow, most) TRAIT(BLENDS_WITH_NEUTRAL)
                  TRAIT(COMMON) TRAIT(2D))

PREPARE(rings2)
{
    bool as_jwildfire = FOLLOWS(*p, JWILDFIRE);
    p->width = 2 * (as_jwildfire ? r_square(p->val) + R(1e-8) : NONZERO_SQUARE(*p, p->val));
    p->per_width = 1 / p->width;
    p->stretch = 2 - p->width / 2;
    p->overflow = as_jwildfire ? R(1073741824.0) : R(2147483648.0);
    p->most = as_jwildfire ? R(2147483648.0) : 0;
}

APPLY(rings2)
{
    real per_r = per_radius(v);
    real ring = r_floor(norm2(v) * per_r * p.per_width + R(0.5));
    /* flam3 and Fractorium count rings in an int. It overflows when val is 0, and that shows.
     * JWildfire's stops at its most, but wraps round when it is doubled. */
    real wrapped = r_min(ring, p.most) - R(2147483648.0);
    real counted = (FOLLOWS(p, APOPHYSIS) | (ring < p.overflow)) ? ring : wrapped;
    real scale = p.weight * (p.stretch - counted * p.width * per_r);
    return xyz(scale * v.x, scale * v.y, p.weight * v.z);
}
