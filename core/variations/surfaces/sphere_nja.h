/* Wraps the plane round a sphere. `circle_a` and `circle_b` do nothing. By Nicolaus Anderson. */
#include "variations/shared/lathe.h"

VARIATION(sphere_nja, PARAM(circle_a, 1) PARAM(circle_b, 1) PARAM(shift_x, 0) PARAM(shift_y, 0)
                      PARAM(shift_z, 0) PARAM(stretch, 1) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

APPLY(sphere_nja)
{
    vec3 centre = xyz(p.shift_x, p.shift_y, p.shift_z), offset = minus(v, centre);
    vec3 profile = polar(p.weight, lathe_latitude(offset, p.stretch), 0);
    return plus(centre, lathed(offset, profile.x, profile.y));
}
