/* Turns the arms of a logarithmic spiral by two angles in turn. By Mark Faber. */
#include "variations/shared/target.h"

VARIATION(target2, PARAM(even, 0) PARAM(odd, 0) PARAM(size, 1) PARAM(thightness, 0))

APPLY(target2)
{
    real level = p.thightness * R(0.5) * r_log(norm2(v)) + angle_of(v) * (1 / PI) + 1;
    vec3 to = target_mixed(w, v, level, p.size, p.even, p.odd);
    return planar(w, p.weight * to.x, p.weight * to.y);
}
