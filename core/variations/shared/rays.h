/* What rays1, rays2 and rays3 have in common. */
#pragma once

#include "variations/shared/stages.h"

/* Each factor times the squared radius over its coordinate. In x and y the result replaces the
 * variations before it. */
KERNEL_FUNCTION vec3 rays_result(Walker *w, vec3 v, real factor_x, real factor_y, real weight)
{
    discard_planar_sum(w, true);
    real r2 = norm2(v);
    return scaled(xyz(factor_x * r2 / r_nonzero(v.x), factor_y * r2 / r_nonzero(v.y), v.z), weight);
}
