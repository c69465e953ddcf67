/* block, swollen by a grid of waves that grow as `mp` shrinks. The weight counts twice.
 * By FracFx. */
#include "variations/shared/focal_coordinates.h"

VARIATION(blocky, PARAM(x, 1) PARAM(y, 1) PARAM(mp, 4) TRAIT(2D))

APPLY(blocky)
{
    vec3 square = hyperbola_square(v);
    real swell = r_nonzero(1 + (r_cos(v.x) + r_cos(v.y)) / r_nonzero(p.mp));
    return c_result(w, c_number(p.x * square.x, p.y * square.y), r_square(p.weight) / swell);
}
