/* The Mobius transformation (a v + b) / (c v + d). By eralex. */
#include "variations/shared/complex.h"

VARIATION(mobius, PARAM(re_a, 1, IN_FLAM3(0)) PARAM(im_a, 0) PARAM(re_b, 0) PARAM(im_b, 0)
                  PARAM(re_c, 0) PARAM(im_c, 0) PARAM(re_d, 1, IN_FLAM3(0)) PARAM(im_d, 0))

APPLY(mobius)
{
    vec3 image = c_mobius(v, c_number(p.re_a, p.im_a), c_number(p.re_b, p.im_b),
                          c_number(p.re_c, p.im_c), c_number(p.re_d, p.im_d));
    return scaled(xyz(image.x, image.y, v.z), p.weight);
}
