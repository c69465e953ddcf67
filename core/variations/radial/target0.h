/* Like target, with a weight. A size of zero makes every ring odd. By Mark Faber. */
#include "variations/shared/target.h"

VARIATION(target0, PARAM(even, 0) PARAM(odd, 0) PARAM(size, 0))

APPLY(target0)
{
    vec3 to = target_turned(v, R(0.5) * r_log(norm2(v)), r_max(p.size, 0), p.even, p.odd);
    return planar(w, p.weight * to.x, p.weight * to.y);
}
