/* Hides what lies outside two crossed bars. By Jesus Sosa. */
#include "variations/shared/figure_distance.h"
#include "variations/shared/stencil.h"

VARIATION(crop_cross, PARAM(width, 0.5) PARAM(Size, 0.5) PARAM(round, 0.001) CROP_ITEMS(0)
                      DERIVED(length, breadth, inset))

PREPARE(crop_cross)
{
    p->length = r_max(p->width, p->Size);
    p->breadth = r_min(p->width, p->Size);
    p->inset = R(0.1) * r_sin(R(1.2) * p->round);
}

APPLY(crop_cross)
{
    return CROP_RESULT(p, v, w, plus_sign_distance(v, p.length, p.breadth) > -p.inset);
}
