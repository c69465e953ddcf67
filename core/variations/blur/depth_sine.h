/* A soft round blur that grows outside a sharp disc. By tatasz. */
#include "variations/shared/focus.h"
#include "variations/shared/scatter.h"

VARIATION(depth_sine, PARAM(power, 1) ROUND_FOCUS)

APPLY(depth_sine)
{
    real radius = random_sine_radius(w, r_max(p.power, 0));
    return displaced(w, v, random_on_circle(w, radius, 0), ROUND_DEFOCUS(p, v), p.weight);
}
