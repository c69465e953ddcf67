/* Moves points round the ellipses. By Michael Faber. */
#include "variations/shared/focal_coordinates.h"

VARIATION(eRotate, PARAM(rotate, 0) TRAIT(2D))

APPLY(eRotate)
{
    vec3 e = to_elliptic(v);
    return elliptic_result(w, e.x, e.y + p.rotate, p.weight);
}
