/* Draws a double spiral from one focus to the other, by way of infinity. */
#include "variations/shared/focal_coordinates.h"

VARIATION(coth_spiral, PARAM(a, 4))

APPLY(coth_spiral)
{
    real t = PI * random11(w);
    return c_result(w, from_bipolar(t, -p.a * t), p.weight);
}
