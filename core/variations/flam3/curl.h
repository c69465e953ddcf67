/* The complex quotient v / (1 + c1 v + c2 v^2). */
#include "variations/shared/complex.h"

VARIATION(curl, PARAM(c1, 1, NEUTRAL(0)) PARAM(c2, 0, NEUTRAL(0)) TRAIT(BLENDS_WITH_NEUTRAL))

APPLY(curl)
{
    vec3 denominator = c_shift(c_mul(v, c_shift(scaled(v, p.c2), p.c1)), 1);
    return c_result(w, c_div(v, denominator), p.weight);
}
