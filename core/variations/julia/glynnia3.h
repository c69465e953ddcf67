/* glynnia2, with its thresholds and two of its factors set free.
 * By Michael Faber, Maulana Randa and Gregg Helt. */
#include "variations/shared/complex.h"

VARIATION(glynnia3, PARAM(rscale, 1) PARAM(dscale, 1) PARAM(rthresh, 0) PARAM(ythresh, 0)
                    TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(glynnia3)
{
    real length = radius_of(v), r = p.rscale * length;
    /* r + x, in a form that does not cancel left of the origin. */
    real sum = (p.rscale - 1) * length + (v.x < 0 ? v.y * v.y / (length - v.x) : length + v.x);
    bool plain = random_bit(w), rightward = r_min(r - p.rthresh, v.y - p.ythresh) > 0;
    real x = p.dscale * (plain ? r_sqrt(sum) : sum), y = plain ? -v.y / r_nonzero(x) : v.y;
    real size = plain ? SQRT2 / 2 : 1 / r_nonzero(r_sqrt(r * (x * x + y * y)));
    return c_result(w, c_number(rightward ? x : -x, y), p.weight * size);
}
