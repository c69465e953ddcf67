/* Opens a ring of the width `split` inside `radius`, by moving all beyond it outward. By tatasz. */
#include "variations/shared/guards.h"

VARIATION(circlesplit, PARAM(radius, 1, SPELT("cs_radius")) PARAM(split, 0.5, SPELT("cs_split"))
                       TRAIT(2D) IN_FILES(PARAM_PREFIXES("cs_")))

APPLY(circlesplit)
{
    real push = radius_of(v) < p.radius - p.split ? 0 : p.split;
    real scale = p.weight * (1 + push * per_radius(v));
    return planar(w, scale * v.x, scale * v.y);
}
