/* Shows all of space in a crystal ball whose radius is the weight. By Larry Berlin. */
#include "variations/shared/space.h"

VARIATION(scry_3D, DERIVED(per_weight) TRAIT(READS_Z))

PREPARE(scry_3D)
{
    p->per_weight = 1 / r_nonzero(p->weight);
}

APPLY(scry_3D)
{
    real factor = 1 / r_nonzero(length_of(v) * (dot(v, v) + p.per_weight));
    return scaled(xyz(v.x, v.y, depth_or_angle(v)), factor);
}
