/* A step toward a dust of circles, between two thirds of Cantor's set.
 * By Jesus Sosa, after Roger Bagula. */
#include "variations/shared/complex.h"
#include "variations/shared/guards.h"

VARIATION(dustpoint, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(dustpoint)
{
    real lot = random_below(w, 4);
    vec3 on_circle = c_shift(scaled(c_number(v.x, lot == 0 ? v.y : -v.y), per_radius(v)), -1);
    vec3 third = scaled(c_shift(v, lot == 2 ? 0 : 2), R(1.0 / 3));
    return c_result(w, lot < 2 ? on_circle : third, p.weight);
}
