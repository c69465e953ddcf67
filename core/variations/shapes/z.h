/* Opens a hole in the shape of an outline, by moving each ray outward. */
#include "variations/shared/radial_curve.h"

VARIATION(z, OUTLINE_PARAMS)

APPLY(z)
{
    real angle = angle_of(v);
    return polar(p.weight * (radius_of(v) + OUTLINE_RADIUS(p, angle)), angle, w->resting_z);
}
