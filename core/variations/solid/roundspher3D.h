/* A soft inversion that gathers space into a ball. A flat flame gets rings of depth.
 * By Larry Berlin. */
#include "variations/shared/stages.h"

VARIATION(roundspher3D, TRAIT(READS_Z))

APPLY(roundspher3D)
{
    real rings = r_cos(radius_of(v)), so_far = point_so_far(w, v).z;
    vec3 point = xyz(v.x, v.y, v.z == 0 ? rings : v.z);
    real factor = r_square(p.weight) / (1 + 4 / (PI * PI) * dot(point, point));
    w->sum.z = so_far == 0 ? rings : so_far;
    return scaled(point, factor);
}
