/* An evenly filled star with `power` tips, and notches at radius `range`. By zy0rg. */
#include "variations/shared/star.h"

VARIATION(starblur, PARAM(power, 5, ROUNDED_BY_JWILDFIRE) PARAM(range, 0.4016228317)
                    DERIVED(star[STAR_NUMBERS]) TRAIT(ADDS) TRAIT(2D))

PREPARE(starblur)
{
    describe_star(p->star, p->power, p->range);
}

APPLY(starblur)
{
    vec3 point = random_in_star(w, p.star);
    return planar(w, p.weight * point.x, p.weight * point.y);
}
