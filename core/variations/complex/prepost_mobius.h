/* Undoes a Mobius transformation before the main variations, and applies it after them. */
#include "variations/shared/complex.h"

VARIATION(prepost_mobius,
          PARAM(re_a, 1, ALIAS("Re_A")) PARAM(re_b, 0, ALIAS("Re_B")) PARAM(re_c, 0, ALIAS("Re_C"))
          PARAM(re_d, 1, ALIAS("Re_D")) PARAM(im_a, 0, ALIAS("Im_A")) PARAM(im_b, 0, ALIAS("Im_B"))
          PARAM(im_c, 0, ALIAS("Im_C")) PARAM(im_d, 0, ALIAS("Im_D")) TRAIT(OF_JWILDFIRE)
          TRAIT(SURROUNDS) IN_FILES(IDLE_AT_ZERO))

APPLY(prepost_mobius)
{
    bool undoing = w->stage == STAGE_PRE;
    real sign = undoing ? -1 : 1;
    vec3 a = c_number(p.re_a, p.im_a), b = c_number(sign * p.re_b, sign * p.im_b);
    vec3 c = c_number(sign * p.re_c, sign * p.im_c), d = c_number(p.re_d, p.im_d);
    vec3 image = c_mobius(v, undoing ? d : a, b, c, undoing ? a : d);
    return c_result(w, image, undoing ? 1 / p.weight : p.weight);
}
