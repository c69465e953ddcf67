/* A step toward a triangle of three overlapping parts. By Jesus Sosa, after Roger Bagula. */
#include "variations/shared/ifs.h"

VARIATION(threepoint_js, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(threepoint_js)
{
    real map = ifs_one_of_three(w);
    real x = 1 - v.y + (map == 0 ? v.x : 0), y = 1 - v.x - (map == 0 ? v.y : 0);
    return planar(w, p.weight * (map == 1 ? v.y : R(0.5) * x),
                  p.weight * (map == 1 ? v.x : R(0.5) * y));
}
