/* Turns the plane inside out about a closed curve. By Michael Faber. */
#include "variations/shared/radial_curve.h"

VARIATION(y, CURVE_PARAMS TRAIT(2D) IN_FILES(ALIASES("faber_y")))

APPLY(y)
{
    real angle = angle_of(v);
    real factor = p.weight * r_square(CURVE_RADIUS(p, angle)) / norm2(v);
    return planar(w, factor * v.x, factor * v.y);
}
