/* Folds the plane into a square by sines, with a depth that depends on the direction.
 * By gossamer light. */
#include "variations/shared/stages.h"

VARIATION(sinusoidal3D, IN_FILES(JWILDFIRE_NAMES("sinusoidal3d", "pre_sinusoidal3d")))

APPLY(sinusoidal3D)
{
    real x = r_sin(v.x), y = r_sin(v.y);
    /* JWildfire's pre form takes the direction after the fold. */
    bool late = IN_JWILDFIRES_STAGE(p, w, STAGE_PRE);
    real direction = r_atan2(r_square(late ? x : v.x), r_square(late ? y : v.y));
    return scaled(xyz(x, y, direction * r_cos(v.z)), p.weight);
}
