/* (v + 1) / (v - 1), with a square root taken before it (modes 0 and 2) or after it (mode 1), and
 * in mode 2 squared again. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(julia_outside,
          PARAM(re_div, 1) PARAM(im_div, 0) PARAM(mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(julia_outside)
{
    vec3 c = p.mode == 1 ? v : c_sqrt(v);
    c = c_div(c_shift(c, 1), c_shift(c, -1));
    vec3 root = of_either_sign(w, p.mode == 1 ? c_sqrt(c) : c);
    return c_result(w, c_div(p.mode >= 2 ? c_square(c) : root, c_number(p.re_div, p.im_div)),
                    p.weight);
}
