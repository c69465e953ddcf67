/* butterfly, with wings that rise away from the x axis. */
#include "variations/shared/guards.h"

VARIATION(butterfly3D, TRAIT(OF_JWILDFIRE))

APPLY(butterfly3D)
{
    vec3 wing = xyz(v.x, 2 * v.y, R(0.5) * r_abs(v.y) * radius_of(v));
    real size = p.weight * R(1.3029400317411198); /* 4 / sqrt(3 pi) */
    return scaled(wing, size * r_sqrt(r_abs(v.x * v.y) / (norm2(wing) + NEGLIGIBLE)));
}
