/* Throws the plane out along the axes, by a secant that flickers near the origin. By Raykoid666. */
#include "variations/shared/rays.h"

VARIATION(rays2, TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("rays2", "rays_rk2")))

APPLY(rays2)
{
    real r2 = r_nonzero(norm2(v));
    real factor = R(0.1) / r_cos(r2 * r_tan(1 / r2));
    return rays_result(w, v, factor, factor, p.weight);
}
