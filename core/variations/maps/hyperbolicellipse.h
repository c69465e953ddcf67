/* Turns upright lines into confocal ellipses, and level ones into hyperbolas. It replaces the
 * variations before it. */
#include "variations/shared/complex.h"
#include "variations/shared/stages.h"

VARIATION(hyperbolicellipse, PARAM(a, 1) TRAIT(OF_JWILDFIRE))

APPLY(hyperbolicellipse)
{
    discard_planar_sum(w, true);
    return c_result(w, c_sinh(c_number(v.x, p.a * v.y)), p.weight);
}
