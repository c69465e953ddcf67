/* A reciprocal, a Cayley map and a root in a chain, and then a sum of inverse hyperbolic functions,
 * a logarithm and an exponential. A step whose `pow` is zero is left out. By Whittaker Courtney. */
#include "variations/shared/area_functions.h"

VARIATION(recip,
          PARAM(reciprocalpow, 1) PARAM(dividepow, 0) PARAM(sqrtpow, 0) PARAM(asinhpow, 0)
          PARAM(acoshpow, 0) PARAM(atanhpow, 0) PARAM(asechpow, 0) PARAM(acosechpow, 0)
          PARAM(acothpow, 0) PARAM(logpow, 0) PARAM(exppow, 0) PARAM(zx_mult, 1) PARAM(zy_mult, 1)
          PARAM(zx_add, 0) PARAM(zy_add, 0) DERIVED(total) TRAIT(OF_JWILDFIRE))

PREPARE(recip)
{
    p->total = p->asinhpow + p->acoshpow + p->atanhpow + p->asechpow + p->acosechpow + p->acothpow +
               p->logpow + p->exppow;
}

/* Each step begins with this. */
KERNEL_FUNCTION vec3 recip_moved(params_recip p, vec3 c)
{
    return c_number(p.zx_mult * c.x + p.zx_add, p.zy_mult * c.y + p.zy_add);
}

/* The sum of three inverse functions. acosh has either sign. */
KERNEL_FUNCTION vec3 recip_inverses(Walker *w, vec3 c, real of_asinh, real of_acosh, real of_atanh)
{
    vec3 sum = c_number(0, 0);
    if (of_asinh != 0)
        sum = scaled(area_sine(c), of_asinh);
    if (of_acosh != 0)
        sum = plus(sum, scaled(of_either_sign(w, area_cosine(c)), of_acosh));
    if (of_atanh != 0)
        sum = plus(sum, scaled(area_tangent(c), of_atanh));
    return sum;
}

APPLY(recip)
{
    real size = p.weight * (2 / PI);
    if (p.reciprocalpow != 0)
        v = scaled(c_reciprocal(recip_moved(p, v)), p.weight * p.reciprocalpow);
    if (p.dividepow != 0)
        v = scaled(c_div(c_shift(recip_moved(p, v), 1), c_shift(v, -1)), size * p.dividepow);
    if (p.sqrtpow != 0)
        v = scaled(of_either_sign(w, c_sqrt(recip_moved(p, v))), p.weight * p.sqrtpow);
    if (p.total == 0)
        return c_result(w, v, 1);

    v = recip_moved(p, v);
    vec3 sum = recip_inverses(w, v, p.asinhpow, p.acoshpow, p.atanhpow);
    /* JWildfire has asech and acosech the wrong way round. */
    sum = plus(sum, recip_inverses(w, c_reciprocal(v), p.asechpow, p.acosechpow, p.acothpow));
    if (p.logpow != 0)
        sum = plus(sum, scaled(c_log(v), p.logpow));
    if (p.exppow != 0)
        sum = plus(sum, scaled(c_exp(v), p.exppow));
    return c_result(w, sum, size);
}
