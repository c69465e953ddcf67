/* Turns and shifts each quadrant in its own way, and adds a polynomial that was meant as a Mobius
 * transformation. By Brad Stefanov and Rick Sidwell. */
#include "variations/shared/quadrants.h"

VARIATION(glitchy2,
          PARAM(mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(lr_spin, 1) PARAM(lr_x, 0)
          PARAM(lr_shiftx, 0) PARAM(lr_y, 0) PARAM(lr_shifty, 0) PARAM(lr_re_a, 0) PARAM(lr_re_b, 0)
          PARAM(lr_re_c, 0) PARAM(lr_re_d, 1) PARAM(lr_im_a, 0) PARAM(lr_im_b, 0) PARAM(lr_im_c, 0)
          PARAM(lr_im_d, 0) PARAM(ur_spin, -1) PARAM(ur_x, 0) PARAM(ur_shiftx, 0) PARAM(ur_y, 0)
          PARAM(ur_shifty, 0) PARAM(ur_re_a, 0) PARAM(ur_re_b, 0) PARAM(ur_re_c, 0)
          PARAM(ur_re_d, 1) PARAM(ur_im_a, 0) PARAM(ur_im_b, 0) PARAM(ur_im_c, 0) PARAM(ur_im_d, 0)
          PARAM(ll_spin, -1) PARAM(ll_x, 0) PARAM(ll_shiftx, 0) PARAM(ll_y, 0) PARAM(ll_shifty, 0)
          PARAM(ll_re_a, 0) PARAM(ll_re_b, 0) PARAM(ll_re_c, 0) PARAM(ll_re_d, 1) PARAM(ll_im_a, 0)
          PARAM(ll_im_b, 0) PARAM(ll_im_c, 0) PARAM(ll_im_d, 0) PARAM(ul_spin, 1) PARAM(ul_x, 0)
          PARAM(ul_shiftx, 0) PARAM(ul_y, 0) PARAM(ul_shifty, 0) PARAM(ul_re_a, 0) PARAM(ul_re_b, 0)
          PARAM(ul_re_c, 0) PARAM(ul_re_d, 1) PARAM(ul_im_a, 0) PARAM(ul_im_b, 0) PARAM(ul_im_c, 0)
          PARAM(ul_im_d, 0) TRAIT(OF_JWILDFIRE) TRAIT(2D))

/* The Mobius transformation times the fourth power of its denominator's size. */
KERNEL_FUNCTION vec3 glitchy2_glitch(vec3 v, vec3 a, vec3 b, vec3 c, vec3 d)
{
    vec3 denominator = plus(c_mul(c, v), d);
    return scaled(c_mul(plus(c_mul(a, v), b), c_conj(denominator)), norm2(denominator));
}

/* The sum's z counts the images. */
KERNEL_FUNCTION vec3 glitchy2_add(vec3 sum, bool holds, vec3 v, real spin, real weight, vec3 shift,
                                  vec3 glitch)
{
    vec3 image = plus(c_mul(v, polar(weight, -PI / 2 * spin, 0)), plus(shift, glitch));
    return plus(sum, xyz(holds ? image.x : 0, holds ? image.y : 0, holds ? 1 : 0));
}

#define GLITCHY2_ENTRY(q, entry) c_number(p.q##_re_##entry, p.q##_im_##entry)
#define GLITCHY2_ADD(sum, index, q)                                                        \
    glitchy2_add(sum, quadrant_holds(index, v, p.q##_shiftx, p.q##_shifty), v, p.q##_spin, \
                 p.weight, c_number(p.q##_x, p.q##_y),                                     \
                 glitchy2_glitch(v, GLITCHY2_ENTRY(q, a), GLITCHY2_ENTRY(q, b),            \
                                 GLITCHY2_ENTRY(q, c), GLITCHY2_ENTRY(q, d)))

APPLY(glitchy2)
{
    vec3 sum = xyz(0, 0, 0);
    sum = GLITCHY2_ADD(sum, 0, lr);
    sum = GLITCHY2_ADD(sum, 1, ur);
    sum = GLITCHY2_ADD(sum, 2, ll);
    sum = GLITCHY2_ADD(sum, 3, ul);
    return quadrants_result(w, v, sum, sum.z, p.mode > 0, p.weight);
}
