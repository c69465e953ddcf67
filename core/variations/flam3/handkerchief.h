/* Shears each circle by its radius, into the folds of a cloth. */
#include "variations/shared/apophysis.h"

VARIATION(handkerchief, TRAIT(COMMON) TRAIT(2D) IN_FILES(DIFFERS_AS_PLUGIN))

APPLY(handkerchief)
{
    v = PLUGIN_INPUT(p, v);
    real r = radius_of(v);
    real c = p.weight * r_cos(r), s = p.weight * r_sin(r);
    return planar(w, c * v.x + s * v.y, c * v.y + s * v.x);
}
