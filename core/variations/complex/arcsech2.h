/* The complex area secant, with its two halves laid back to back in one strip. By tatasz. */
#include "variations/shared/focal_coordinates.h"

VARIATION(arcsech2, TRAIT(2D))

APPLY(arcsech2)
{
    vec3 area = scaled(to_elliptic(c_reciprocal(v)), p.weight * (2 / PI));
    real side = area.y < 0 ? R(1) : R(-1);
    return planar(w, side * area.x, area.y + side);
}
