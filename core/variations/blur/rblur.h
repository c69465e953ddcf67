/* A square blur that grows with the distance beyond `offset` from a centre. By Xyrus02. */
#include "variations/shared/scatter.h"

VARIATION(rblur, PARAM(strength, 1) PARAM(offset, 1) PARAM(center_x, 0)
                 PARAM(center_y, 0, IN_JWILDFIRE(1)))

APPLY(rblur)
{
    real excess = r_max(r_hypot(v.x - p.center_x, v.y - p.center_y) - p.offset, 0);
    return displaced(w, v, random_in_square(w), 2 * p.strength * excess, p.weight);
}
