/* Fills a triangle in space, in place of what the xform has summed. By Jesus Sosa. */
#include "variations/shared/stages.h"

VARIATION(triangle, PARAM(x1, -0.2) PARAM(y1, -0.1) PARAM(z1, 0) PARAM(x2, 0.2) PARAM(y2, -0.1)
                    PARAM(z2, 0) PARAM(x3, 0.2) PARAM(y3, 0.1) PARAM(z3, 0) TRAIT(OF_JWILDFIRE))

APPLY(triangle)
{
    /* Two cuts divide 1 into the corners' shares. */
    real one = random01(w);
    real other = random01(w);
    real low = r_min(one, other), high = r_max(one, other);
    vec3 shares = scaled(xyz(low, high - low, 1 - high), p.weight);
    discard_main_sum(w);
    return xyz(dot(shares, xyz(p.x1, p.x2, p.x3)), dot(shares, xyz(p.y1, p.y2, p.y3)),
               dot(shares, xyz(p.z1, p.z2, p.z3)));
}
