/* One of the |power| complex roots, with depth scaled as much as the plane is. */
#include "variations/shared/roots.h"

VARIATION(julia3Dz, PARAM(power, 2, WHOLE, ROUNDED_BY_APOPHYSIS) DERIVED(roots, per_power)
                    IN_FILES(KEEPS_DEPTH(AS_MAIN)))

PREPARE(julia3Dz)
{
    p->roots = r_abs(nonzero_whole(p->power));
    p->per_power = 1 / nonzero_whole(p->power);
}

APPLY(julia3Dz)
{
    real angle = random_root_angle(w, angle_of(v), p.roots, p.per_power);
    real radius = p.weight * r_powr(norm2(v), R(0.5) * p.per_power);
    return polar(radius, angle, radius * v.z / r_nonzero(radius_of(v) * p.roots));
}
