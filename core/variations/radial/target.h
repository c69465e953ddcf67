/* Turns ever wider rings about the origin by two angles in turn. The weight has no effect.
 * By Michael Faber. */
#include "variations/shared/target.h"

VARIATION(target, PARAM(even, 0) PARAM(odd, 0) PARAM(size, 1) TRAIT(2D))

APPLY(target)
{
    vec3 to = target_mixed(w, v, R(0.5) * r_log(norm2(v)), p.size, p.even, p.odd);
    return planar(w, to.x, to.y);
}
