/* Opens a hole in the shape of a closed curve, keeping areas as they are. By Michael Faber. */
#include "variations/shared/radial_curve.h"

VARIATION(x, CURVE_PARAMS TRAIT(2D) IN_FILES(ALIASES("faber_x")))

APPLY(x)
{
    real angle = angle_of(v);
    real radius = r_sqrt(norm2(v) + r_square(CURVE_RADIUS(p, angle)));
    return polar(p.weight * radius, angle, w->resting_z);
}
