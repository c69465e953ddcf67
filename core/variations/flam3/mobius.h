/* The Mobius transformation (a v + b) / (c v + d). By eralex. */
#include "variations/shared/complex.h"

/* flam3, Apophysis and Fractorium all read Re_A, but Apophysis does not read mobius_re_a. */
VARIATION(mobius, PARAM(re_a, 1, IN_FLAM3(0), WRITTEN("Re_A"), IN_JWILDFIRE(0.1))
                  PARAM(im_a, 0, WRITTEN("Im_A"), IN_JWILDFIRE(0.2))
                  PARAM(re_b, 0, WRITTEN("Re_B"), IN_JWILDFIRE(0.2))
                  PARAM(im_b, 0, WRITTEN("Im_B"), IN_JWILDFIRE(-0.12))
                  PARAM(re_c, 0, WRITTEN("Re_C"), IN_JWILDFIRE(-0.15))
                  PARAM(im_c, 0, WRITTEN("Im_C"), IN_JWILDFIRE(-0.15))
                  PARAM(re_d, 1, IN_FLAM3(0), WRITTEN("Re_D"), IN_JWILDFIRE(0.21))
                  PARAM(im_d, 0, WRITTEN("Im_D"), IN_JWILDFIRE(0.1)) TRAIT(COMMON) TRAIT(2D)
                  IN_FILES(PARAM_PREFIXES("")))

APPLY(mobius)
{
    vec3 image = c_mobius(v, c_number(p.re_a, p.im_a), c_number(p.re_b, p.im_b),
                          c_number(p.re_c, p.im_c), c_number(p.re_d, p.im_d));
    return scaled(xyz(image.x, image.y, v.z), p.weight);
}
