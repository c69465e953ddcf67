/* Turns the plane inside out about an outline. */
#include "variations/shared/radial_curve.h"

VARIATION(y, OUTLINE_PARAMS)

APPLY(y)
{
    real angle = angle_of(v);
    real factor = p.weight * r_square(OUTLINE_RADIUS(p, angle)) / norm2(v);
    return planar(w, factor * v.x, factor * v.y);
}
