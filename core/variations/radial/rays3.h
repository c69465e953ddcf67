/* Throws the plane out along the axes, by the cosine and the tangent of the squared radius.
 * By Raykoid666. */
#include "variations/shared/rays.h"

VARIATION(rays3, TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("rays3", "rays_rk3")))

APPLY(rays3)
{
    real r2 = norm2(v), r4 = r_nonzero(r2 * r2);
    real factor = R(0.1) / r_sqrt(r_cos(r_sin(r4) * r_sin(1 / r4)));
    return rays_result(w, v, factor * r_cos(r2), factor * r_tan(r2), p.weight);
}
