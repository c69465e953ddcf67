/* Swirls the plane round the ellipses: the large ones by `out` and the small ones by `in`.
 * By Michael Faber. */
#include "variations/shared/focal_coordinates.h"

VARIATION(eSwirl, PARAM(in, 0, IN_JWILDFIRE(1.2)) PARAM(out, 0, IN_JWILDFIRE(0.2)) TRAIT(2D))

APPLY(eSwirl)
{
    vec3 e = to_elliptic(v);
    return elliptic_result(w, e.x, e.y + p.out * e.x + p.in / r_nonzero(e.x), p.weight);
}
