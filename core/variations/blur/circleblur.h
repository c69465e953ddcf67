/* An evenly filled disc. By zy0rg. */
#include "variations/shared/scatter.h"

VARIATION(circleblur, TRAIT(ADDS) TRAIT(2D))

APPLY(circleblur)
{
    real radius = p.weight * r_sqrt(random01(w));
    return random_on_circle(w, radius, w->resting_z);
}
