/* Throws the plane out along the axes, by the cotangent of the radius. By Raykoid666. */
#include "variations/shared/rays.h"

VARIATION(rays1, TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("rays1", "rays_rk1")))

APPLY(rays1)
{
    real factor = 1 / r_nonzero(r_tan(radius_of(v))) + p.weight * r_square(2 / PI);
    return rays_result(w, v, factor, factor, p.weight);
}
