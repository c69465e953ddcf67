/* One of the |power| roots, with the distance measured in space. */
#include "variations/shared/roots.h"

VARIATION(julia3D, PARAM(power, 2, WHOLE, ROUNDED_BY_APOPHYSIS) DERIVED(per_power, exponent)
                   TRAIT(READS_Z) IN_FILES(KEEPS_DEPTH(AS_MAIN)))

PREPARE(julia3D)
{
    p->power = nonzero_whole(p->power);
    p->per_power = 1 / p->power;
    p->exponent = (p->per_power - 1) / 2;
}

APPLY(julia3D)
{
    real angle = random_root_angle(w, angle_of(v), r_abs(p.power), p.per_power);
    return spatial_root(xyz(v.x, v.y, v.z * r_abs(p.per_power)), angle, p.exponent, p.weight);
}
