/* Cuts out the knots of a web of two families of logarithmic spirals. `seed` has no effect.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_web,
          TRUNCATED_PARAM(seed, 1000) PARAM(time, 0) PARAM(thick, 0.05) CUT_ITEMS(1) TRAIT(2D))

PREPARE(cut_web)
{
    p->thick = r_clamp(p->thick, 0, R(0.9));
}

/* The threads are at the odd numbers. */
KERNEL_FUNCTION real cut_web_off_thread(real x)
{
    return r_abs(floor_mod(x, 2) - 1);
}

APPLY(cut_web)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, -1, 1);
    real outward = (10 / TAU) * r_log(radius_of(spot.at) / 2);
    real around = (10 / TAU) * rough_angle(spot.at.y, spot.at.x);
    real blur = R(0.025) * outward;
    real first = cut_web_off_thread(outward - 4 * around + p.time) - p.thick;
    real second = cut_web_off_thread(around + 4 * outward + p.time) - p.thick;
    return CUT_RESULT(p, spot, w, r_max((first + blur) * blur, (second + blur) * blur) > 0);
}
