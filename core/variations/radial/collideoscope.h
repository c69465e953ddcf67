/* Cuts each half of the plane into `num` sectors, and turns neighbours against each other by the
 * share `a`, each wrapping round within itself. By Michael Faber. */
#include "variations/shared/focal_coordinates.h"

VARIATION(collideoscope,
          PARAM(a, 0, IN_JWILDFIRE(0.2), CLAMPED_BY_JWILDFIRE(0, 1))
          PARAM(num, 1, ROUNDED_BY_JWILDFIRE, CLAMPED_BY_JWILDFIRE(1, INFINITY)) TRAIT(2D))

APPLY(collideoscope)
{
    real angle = slide_in_sector(r_abs(angle_of(v)), r_nonzero(p.num), p.a);
    return polar(p.weight * radius_of(v), v.y < 0 ? -angle : angle, w->resting_z);
}
