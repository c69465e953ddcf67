/* Opens a hole in the shape of a closed curve, by moving each ray outward. By Michael Faber. */
#include "variations/shared/radial_curve.h"

VARIATION(z, CURVE_PARAMS TRAIT(2D) IN_FILES(ALIASES("faber_z")))

APPLY(z)
{
    real angle = angle_of(v);
    return polar(p.weight * (radius_of(v) + CURVE_RADIUS(p, angle)), angle, w->resting_z);
}
