/* An evenly filled disc, at the point's own depth. */
#include "variations/shared/scatter.h"

VARIATION(blur_circle, TRAIT(ADDS) TRAIT(2D))

APPLY(blur_circle)
{
    real radius = p.weight * r_sqrt(random01(w));
    return random_on_circle(w, radius, p.weight * v.z);
}
