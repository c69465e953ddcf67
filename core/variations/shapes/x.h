/* Opens a hole in the shape of an outline, keeping areas as they are. */
#include "variations/shared/radial_curve.h"

VARIATION(x, OUTLINE_PARAMS)

APPLY(x)
{
    real angle = angle_of(v);
    real radius = r_sqrt(norm2(v) + r_square(OUTLINE_RADIUS(p, angle)));
    return polar(p.weight * radius, angle, w->resting_z);
}
