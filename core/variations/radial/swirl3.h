/* Winds rays into logarithmic spirals. By zy0rg. */
#include "variations/shared/complex.h"

VARIATION(swirl3, PARAM(shift, 0.5) TRAIT(2D))

APPLY(swirl3)
{
    return c_result(w, turned(v, R(0.5) * p.shift * r_log(norm2(v))), p.weight);
}
