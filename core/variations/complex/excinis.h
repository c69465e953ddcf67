/* The complex square, times one of five functions of the weight over the distance. */
#include "variations/shared/complex.h"

VARIATION(excinis, PARAM(lengthscalar, 1) PARAM(radiusfunc, 0) PARAM(eps, 0.1))

KERNEL_FUNCTION real excinis_factor(real function, real ratio, real guard)
{
    if (function < 1)
        return ratio;
    if (function < 3)
        return function < 2 ? r_cos(ratio) : r_exp(ratio);
    return function < 4 ? r_log(r_abs(ratio) + r_abs(guard)) : 1 / r_nonzero(ratio + guard);
}

APPLY(excinis)
{
    real distance = p.lengthscalar * radius_of(v);
    real away = distance < 0 ? -p.eps : p.eps;
    real guard = r_abs(distance) > p.eps ? 0 : away;
    real ratio = p.weight / r_nonzero(distance + guard);
    return c_result(w, c_square(v), excinis_factor(p.radiusfunc, ratio, guard));
}
