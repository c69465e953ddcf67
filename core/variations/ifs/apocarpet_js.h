/* A step toward a carpet of kissing circles: into one of four corners, or onto the unit circle.
 * By Jesus Sosa, after Roger Bagula. */
#include "variations/shared/area_functions.h"

VARIATION(apocarpet_js, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(apocarpet_js)
{
    real lot = random_below(w, 6);
    vec3 on_circle = scaled(c_square(v), 1 / r_nonzero(norm2(v)));
    vec3 corner = scaled(plus(v, c_number(r_is_odd(lot) ? 1 : -1, lot < 2 ? 1 : -1)), SQRT2 - 1);
    return c_result(w,
                    lot < 4    ? corner
                    : lot == 4 ? on_circle
                               : parts_swapped(on_circle),
                    p.weight);
}
