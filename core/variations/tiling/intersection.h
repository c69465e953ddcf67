/* Tiles the plane's middle along two strips that cross. The weight has no effect in the plane.
 * By Brad Stefanov. */
#include "variations/shared/tiled_strips.h"

VARIATION(intersection,
          PARAM(xwidth, 5) PARAM(xtilesize, 0.5) PARAM(xmod1, 0.3) PARAM(xmod2, 1)
          PARAM(xheight, 0.5) PARAM(yheight, 5) PARAM(ytilesize, 0.5) PARAM(ymod1, 0.3)
          PARAM(ymod2, 1) PARAM(ywidth, 0.5) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(intersection)
{
    vec3 level = tiled_strip(w, v.x, v.y, p.xwidth, p.xtilesize, p.xmod1, p.xmod2, p.xheight);
    vec3 upright = tiled_strip(w, v.y, v.x, p.yheight, p.ytilesize, p.ymod1, p.ymod2, p.ywidth);
    return c_result(w, random_bit(w) ? level : c_number(upright.y, upright.x), 1);
}
