/* The complex area tangent. By Tatyana Zabanova. */
#include "variations/shared/focal_coordinates.h"

VARIATION(arctanh)

APPLY(arctanh)
{
    vec3 b = to_bipolar(v);
    return c_result(w, c_number(b.x, PI - b.y), p.weight * (1 / PI));
}
