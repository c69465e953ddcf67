/* Hides what lies outside an X with round ends, and leaves it in place. By Jesus Sosa. */
#include "variations/shared/figure_distance.h"
#include "variations/shared/stencil.h"

VARIATION(crop_x, PARAM(radius, 0.1) PARAM(w, 0.5) CROP_ITEMS(0) TRAIT(2D))

APPLY(crop_x)
{
    hide(w, is_cut_away(saltire_distance(v, saturated(p.w)) > p.radius, p.invert));
    discard_planar_sum(w, true);
    return c_result(w, v, p.weight);
}
