/* Parts the plane along both axes, crowding it against the edges of the gaps. */
#include "variations/shared/classics.h"

VARIATION(separation,
          PARAM(x, 1, IN_FLAM3(0), IN_JWILDFIRE(0.5)) PARAM(xinside, 0, IN_JWILDFIRE(0.05))
          PARAM(y, 1, IN_FLAM3(0), IN_JWILDFIRE(0.25)) PARAM(yinside, 0, IN_JWILDFIRE(0.025))
          TRAIT(COMMON) TRAIT(2D))

APPLY(separation)
{
    real x = separated(v.x, p.x) - p.xinside * v.x, y = separated(v.y, p.y) - p.yinside * v.y;
    return scaled(xyz(x, y, v.z), p.weight);
}
