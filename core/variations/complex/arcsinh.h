/* The complex area sine. By tatasz. */
#include "variations/shared/focal_coordinates.h"

VARIATION(arcsinh, TRAIT(2D))

APPLY(arcsinh)
{
    vec3 swapped = c_number(v.y, v.x);
    vec3 area = c_number(r_copysign(to_elliptic(swapped).x, v.x), hyperbola_of(swapped));
    return c_result(w, area, p.weight * (2 / PI));
}
