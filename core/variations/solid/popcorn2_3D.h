/* Halves the plane and shakes each coordinate by the other. A flat flame gets a spiral of depth.
 * By Larry Berlin. */
#include "variations/shared/classics.h"
#include "variations/shared/stages.h"

VARIATION(popcorn2_3D, PARAM(x, 0.1) PARAM(y, 0.1) PARAM(z, 0.1) PARAM(c, 3) DERIVED(pitch))

PREPARE(popcorn2_3D)
{
    p->pitch = p->weight * r_min(r_abs(p->weight), 1) * r_sin(r_tan(p->c));
}

APPLY(popcorn2_3D)
{
    real spiral = p.pitch * angle_of(v);
    real z = p.pitch * p.z * (v.z == 0 ? spiral : v.z);
    vec3 shaken = scaled(popcorn_shaken(v, p.x, p.y, p.c), R(0.5) * p.weight);
    return xyz(shaken.x, shaken.y, point_so_far(w, v).z == 0 ? z + spiral : z);
}
