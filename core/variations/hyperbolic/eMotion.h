/* Moves points down the hyperbolas, and then round the ellipses. By Michael Faber. */
#include "variations/shared/focal_coordinates.h"

VARIATION(eMotion, PARAM(move, 0) PARAM(rotate, 0) TRAIT(2D))

APPLY(eMotion)
{
    vec3 e = to_elliptic(v);
    real mu = e.x + (e.y < 0 ? p.move : -p.move);
    return elliptic_result(w, r_abs(mu), (mu < 0 ? -e.y : e.y) + p.rotate, p.weight);
}
