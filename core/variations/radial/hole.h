/* Opens a hole with a spiral outline, or with `inside` turns the plane inside out into it. */
#include "variations/shared/guards.h"

VARIATION(hole, PARAM(a, 1) PARAM(inside, 0, WHOLE) DERIVED(squares) TRAIT(2D))

/* JWildfire adds the gap to the squared radius. */
PREPARE(hole)
{
    p->squares = FOLLOWS(*p, JWILDFIRE) ? 1 : 0;
}

APPLY(hole)
{
    real r = radius_of(v), gap = r_powr(r_abs(angle_of(v) * (1 / PI) + 1), p.a);
    real widened = (p.squares > 0 ? norm2(v) : r) + gap;
    real outward = p.squares > 0 ? p.weight * r_sqrt(widened) : p.weight * r + gap;
    real scale = (p.inside > 0 ? p.weight * gap / widened : outward) * per_radius(v);
    return planar(w, scale * v.x, scale * v.y);
}
