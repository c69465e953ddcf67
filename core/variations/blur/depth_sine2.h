/* A soft round blur that grows outside a sharp oval. By tatasz. */
#include "variations/shared/focus.h"
#include "variations/shared/scatter.h"

VARIATION(depth_sine2, PARAM(power, 1) OVAL_FOCUS)

PREPARE(depth_sine2)
{
    PREPARE_OVAL_FOCUS(p);
    p->power = r_max(p->power, 0);
}

APPLY(depth_sine2)
{
    real radius = random_sine_radius(w, p.power);
    return displaced(w, v, random_on_circle(w, radius, 0), OVAL_DEFOCUS(p, v), p.weight);
}
