/* Undoes bipolar coordinates: the far left and the far right each gather in a focus. */
#include "variations/shared/trig_quotients.h"

VARIATION(foci, TRAIT(COMMON) TRAIT(2D))

APPLY(foci)
{
    vec3 gathered = mirrored_coth(v, R(0.5));
    return scaled(xyz(gathered.x, gathered.y, v.z), p.weight);
}
