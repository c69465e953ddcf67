/* Copies the flame to the corners of a hexagon, on two levels if |majp| is over 1.
 * By Larry Berlin. */
#include "variations/shared/nodes.h"
#include "variations/shared/stages.h"

VARIATION(hexaplay3D,
          PARAM(majp, 1) PARAM(scale, 0.25) PARAM(zlift, 0.25) IN_FILES(PARAM_PREFIXES("hexa3D_")))

APPLY(hexaplay3D)
{
    vec3 copy = scaled(plus(point_so_far(w, v), v), R(0.5) * p.scale);
    vec3 corner = polar(p.weight, random_hexagon_node(w, FOLLOWS(p, JWILDFIRE)).angle, 0);
    real gap = r_max(r_abs(p.majp) - 1, 0);
    discard_planar_sum(w, true);
    return xyz(copy.x + corner.x, copy.y + corner.y,
               R(0.5) * (p.zlift * v.z + (random_bit(w) ? gap : -gap)));
}
