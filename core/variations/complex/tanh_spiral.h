/* Draws a double spiral from one focus to the other, by way of the origin. */
#include "variations/shared/focal_coordinates.h"

VARIATION(tanh_spiral, PARAM(a, 4))

APPLY(tanh_spiral)
{
    real t = PI * random11(w);
    return c_result(w, from_bipolar(t, PI - p.a * t), p.weight);
}
