/* Opens a hole with a spiral outline, or with `inside` turns the plane inside out into it. */
#include "variations/shared/guards.h"

VARIATION(hole, PARAM(a, 1) PARAM(inside, 0, WHOLE))

APPLY(hole)
{
    real r = radius_of(v), gap = r_powr(r_abs(angle_of(v) * (1 / PI) + 1), p.a);
    real scale = (p.inside > 0 ? p.weight * gap / (r + gap) : p.weight * r + gap) * per_radius(v);
    return planar(w, scale * v.x, scale * v.y);
}
