/* An inversion about a rounded square, whose middle is split into octants instead. By FracFx. */
#include "variations/shared/space.h"

VARIATION(octagon,
          PARAM(x, 0) PARAM(y, 0) PARAM(z, 0) TRAIT(READS_Z) IN_FILES(PARAM_PREFIXES("octa_")))

APPLY(octagon)
{
    real factor = p.weight / r_nonzero(r_square(v.x * v.x) + r_square(v.y * v.y) + 2 * v.z * v.z);
    vec3 split = scaled(split_octants(v, xyz(p.x, p.y, p.z)), p.weight);
    return factor < 2 ? scaled(v, factor) : split;
}
