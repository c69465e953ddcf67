/* A step toward the pattern of a Hadamard matrix. By Jesus Sosa, after Roger Bagula. */
#include "variations/shared/ifs.h"

VARIATION(hadamard_js, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(hadamard_js)
{
    real map = ifs_one_of_three(w);
    vec3 doubled = map == 0 ? v : map == 1 ? c_number(v.y, -v.x - 1) : c_number(-v.y - 1, v.x);
    return c_result(w, doubled, R(0.5) * p.weight);
}
