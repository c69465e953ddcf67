/* A Mobius map between a power and its root, so that it repeats about the origin. By eralex61. */
#include "variations/shared/complex.h"
#include "variations/shared/roots.h"

VARIATION(MobiusN,
          PARAM(re_a, 1, NAMED("MobiusNRe_A"), IN_JWILDFIRE(1.1))
          PARAM(im_a, 0, NAMED("MobiusNIm_A"), IN_JWILDFIRE(0.1))
          PARAM(re_b, 0, NAMED("MobiusNRe_B"))
          PARAM(im_b, 0, NAMED("MobiusNIm_B"), IN_JWILDFIRE(-0.22))
          PARAM(re_c, 0, NAMED("MobiusNRe_C"), IN_JWILDFIRE(0.2))
          PARAM(im_c, 0, NAMED("MobiusNIm_C"), IN_JWILDFIRE(-0.05))
          PARAM(re_d, 1, NAMED("MobiusNRe_D"), IN_JWILDFIRE(0.9))
          PARAM(im_d, 0, NAMED("MobiusNIm_D"), IN_JWILDFIRE(0.1)) PARAM(power, 2, IN_JWILDFIRE(1.8))
          PARAM(dist, 1) DERIVED(per_power, outward, inward) TRAIT(2D)
          IN_FILES(JWILDFIRE_NAMES("mobiusN")))

PREPARE(MobiusN)
{
    p->power = r_abs(p->power) < 1 ? 1 : p->power;
    p->per_power = 1 / r_floor(p->power);
    p->outward = 2 * p->dist / p->power;
    p->inward = R(0.25) / p->outward;
}

APPLY(MobiusN)
{
    vec3 raised = polar(r_powr(norm2(v), p.outward), angle_of(v) * p.power, 0);
    vec3 moved = c_mobius(raised, c_number(p.re_a, p.im_a), c_number(p.re_b, p.im_b),
                          c_number(p.re_c, p.im_c), c_number(p.re_d, p.im_d));
    real angle = random_root_angle(w, angle_of(moved), p.power, p.per_power);
    return polar(p.weight * r_powr(norm2(moved), p.inward), angle, w->resting_z);
}
