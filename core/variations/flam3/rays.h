/* Smears each point along a line through the origin. */
#include "variations/shared/guards.h"

VARIATION(rays, DERIVED(padding) TRAIT(COMMON) TRAIT(2D))

PREPARE(rays)
{
    /* With as little as JWildfire adds, a few steps in a row overflow, and the point is lost. */
    p->padding = FOLLOWS(*p, JWILDFIRE) ? JWILDFIRES_EPS : PADDING(*p);
}

APPLY(rays)
{
    real length = r_tan(PI * p.weight * random01(w));
    real scale = p.weight * p.weight * length / (norm2(v) + p.padding);
    return planar(w, scale * r_cos(v.x), scale * r_sin(v.y));
}
