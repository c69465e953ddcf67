/* Pushes points out to larger ellipses, and moves them round. By Michael Faber. */
#include "variations/shared/focal_coordinates.h"

VARIATION(ePush, PARAM(push, 0) PARAM(dist, 1) PARAM(rotate, 0) TRAIT(2D))

APPLY(ePush)
{
    vec3 e = to_elliptic(v);
    return elliptic_result(w, e.x * p.dist + p.push, e.y + p.rotate, p.weight);
}
