/* A disc that fades toward its rim; a higher power sharpens it. By zy0rg. */
#include "variations/shared/scatter.h"

VARIATION(sineblur, PARAM(power, 1) TRAIT(ADDS) TRAIT(2D))

APPLY(sineblur)
{
    real radius = p.weight * random_sine_radius(w, r_max(p.power, 0));
    return random_on_circle(w, radius, w->resting_z);
}
