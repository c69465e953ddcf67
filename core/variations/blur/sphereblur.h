/* A ball that fades toward its surface; a higher power sharpens it. */
#include "variations/shared/scatter.h"

VARIATION(sphereblur, PARAM(power, 1) TRAIT(ADDS))

APPLY(sphereblur)
{
    real radius = p.weight * r_powr(random_sine_radius(w, r_max(p.power, 0)), R(2) / 3);
    real height = random11(w);
    return random_on_circle(w, radius * r_sqrt(1 - height * height), radius * height);
}
