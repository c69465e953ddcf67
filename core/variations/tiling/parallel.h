/* Tiles the plane's middle along two level strips, which the weight moves apart.
 * By Brad Stefanov. */
#include "variations/shared/tiled_strips.h"

VARIATION(parallel, PARAM(x1width, 5) PARAM(x1tilesize, 0.5) PARAM(x1mod1, 0.3) PARAM(x1mod2, 1)
                    PARAM(x1height, 0.5) PARAM(x1move, 1) PARAM(x2width, 5) PARAM(x2tilesize, 0.5)
                    PARAM(x2mod1, 0.3) PARAM(x2mod2, 1) PARAM(x2height, 0.5) PARAM(x2move, 1)
                    TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(parallel)
{
    bool first = random_bit(w);
    vec3 strip = tiled_strip(w, v.x, v.y, first ? p.x1width : p.x2width,
                             first ? p.x1tilesize : p.x2tilesize, first ? p.x1mod1 : p.x2mod1,
                             first ? p.x1mod2 : p.x2mod2, first ? p.x1height : p.x2height);
    return planar(w, strip.x, strip.y + p.weight * (first ? p.x1move : -p.x2move));
}
