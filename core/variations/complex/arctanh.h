/* The complex area tangent, twice as large in JWildfire. By Tatyana Zabanova. */
#include "variations/shared/focal_coordinates.h"

VARIATION(arctanh, TRAIT(2D))

APPLY(arctanh)
{
    vec3 b = to_bipolar(v);
    return c_result(w, c_number(b.x, PI - b.y),
                    p.weight * (FOLLOWS(p, JWILDFIRE) ? 2 / PI : 1 / PI));
}
