/* Fong's squircular map from the disc whose radius is the weight to a square. Its left half comes
 * out upside down. */
#include "variations/shared/complex.h"

VARIATION(squircular, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(squircular)
{
    /* JWildfire's form takes the root of a difference, which cancels near the x axis. */
    real r = radius_of(v), root = r_sqrt(r_square(p.weight * r) - 4 * r_square(v.x * v.y));
    real size = r_abs(p.weight), sum = size * r + root;
    real stretch2 = p.weight > 0 ? 2 * r / (size * sum)
                                 : r * sum / (2 * size * r_square(v.x * v.y));
    return c_result(w, v.x < 0 ? c_conj(v) : v, r_sqrt(stretch2));
}
