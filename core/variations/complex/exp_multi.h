/* The square root of an exponential, passed through each area function whose factor is not zero.
 * By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(exp_multi,
          PARAM(re, 1) PARAM(im, 0) PARAM(re_add, 0) PARAM(im_add, 0) PARAM(sqr, 0) PARAM(asech, 0)
          PARAM(acosech, 0) PARAM(acoth, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(exp_multi)
{
    vec3 c = c_div(c_exp(v), c_number(p.re, p.im));
    if (p.sqr != 0)
        c = scaled(c_square(c), p.sqr);
    c = c_sqrt(plus(c, c_number(p.re_add, p.im_add)));
    if (p.asech != 0)
        c = scaled(area_sine(c_reciprocal(c)), p.asech);
    if (p.acosech != 0)
        c = scaled(area_cosine(c_reciprocal(c)), p.acosech);
    if (p.acoth != 0)
        c = scaled(area_cotangent(c), p.acoth);
    return area_result(w, c, p.weight);
}
