/* A chain of simple complex functions, and then a sum of circular and hyperbolic ones and their
 * inverses. Each has its own factor, and is left out if that is zero. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"
#include "variations/shared/trig_quotients.h"

VARIATION(trig, PARAM(reciprocalpow, 1) PARAM(log_dividepow, 0) PARAM(sqrtpow, 0) PARAM(exppow, 0)
                PARAM(logpow, 0) PARAM(asinhpow, 0) PARAM(acoshpow, 0) PARAM(atanhpow, 0)
                PARAM(asinpow, 0) PARAM(acospow, 0) PARAM(atanpow, 0) PARAM(sinpow, 0)
                PARAM(cospow, 0) PARAM(tanpow, 0) PARAM(sinhpow, 0) PARAM(coshpow, 0)
                PARAM(tanhpow, 0) DERIVED(sum_of_factors) TRAIT(OF_JWILDFIRE))

PREPARE(trig)
{
    p->sum_of_factors = p->asinhpow + p->acoshpow + p->atanhpow + p->sinpow + p->cospow +
                        p->tanpow + p->sinhpow + p->coshpow + p->tanhpow + p->asinpow + p->acospow +
                        p->atanpow;
}

KERNEL_FUNCTION vec3 trig_chain(params_trig p, vec3 c, Walker *w)
{
    if (p.reciprocalpow != 0)
        c = scaled(c_reciprocal(c), p.weight * p.reciprocalpow);
    if (p.log_dividepow != 0)
        c = scaled(area_cotangent(c), p.weight * p.log_dividepow * (4 / PI));
    if (p.sqrtpow != 0)
        c = scaled(of_either_sign(w, c_sqrt(c)), p.weight * p.sqrtpow);
    if (p.exppow != 0)
        c = scaled(c_exp(c), p.weight * p.exppow);
    if (p.logpow != 0)
        c = scaled(c_log(c), p.weight * p.logpow);
    return c;
}

KERNEL_FUNCTION vec3 trig_inverses(params_trig p, vec3 c, Walker *w)
{
    vec3 sum = c_number(0, 0);
    if (p.asinhpow != 0)
        sum = plus(sum, scaled(area_sine(c), p.asinhpow));
    if (p.acoshpow != 0)
        sum = plus(sum, scaled(of_either_sign(w, to_elliptic(c)), p.acoshpow));
    if (p.atanhpow != 0)
        sum = plus(sum, scaled(area_tangent(c), p.atanhpow));
    if (p.atanpow != 0)
        sum = plus(sum, scaled(parts_swapped(area_tangent(parts_swapped(c))), p.atanpow));
    /* The arccosine is a right angle less the arcsine. */
    if (p.asinpow != p.acospow)
        sum = plus(sum, scaled(parts_swapped(area_sine(parts_swapped(c))), p.asinpow - p.acospow));
    return c_shift(scaled(sum, 2 / PI), p.acospow);
}

/* JWildfire's cosine is i times the true one, here and in its tangent. */
KERNEL_FUNCTION vec3 trig_functions(params_trig p, vec3 c)
{
    vec3 sum = c_number(0, 0), circular = circular_argument(c, 1),
         level = hyperbolic_argument(c, 1);
    if (p.sinpow != 0)
        sum = plus(sum, scaled(c_sin(c), p.sinpow));
    if (p.cospow != 0)
        sum = plus(sum, c_mul(c_cos(c), c_number(0, p.cospow)));
    if (p.tanpow != 0)
        sum = plus(sum, c_mul(c_div(c_sin(circular), c_cos(circular)), c_number(0, -p.tanpow)));
    if (p.sinhpow != 0)
        sum = plus(sum, scaled(c_sinh(c), p.sinhpow));
    if (p.coshpow != 0)
        sum = plus(sum, scaled(c_cosh(c), p.coshpow));
    if (p.tanhpow != 0)
        sum = plus(sum, scaled(c_div(c_sinh(level), c_cosh(level)), p.tanhpow));
    return sum;
}

APPLY(trig)
{
    vec3 c = trig_chain(p, v, w);
    if (p.sum_of_factors != 0)
        c = scaled(plus(trig_inverses(p, c, w), trig_functions(p, c)), p.weight);
    return xyz(c.x, c.y, w->resting_z + PRESERVED_Z(p, w->input.z));
}
