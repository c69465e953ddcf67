/* The complex square, times one of five functions of the weight over the distance. */
#include "variations/shared/complex.h"

VARIATION(excinis, PARAM(lengthscalar, 1) PARAM(radiusfunc, 0) PARAM(eps, 0.1))

KERNEL_FUNCTION real excinis_factor(real function, real ratio, real guard)
{
    real cosine = r_cos(ratio), growth = r_exp(ratio);
    real logarithm = r_log(r_abs(ratio) + r_abs(guard));
    real factor = function < 1 ? ratio : cosine;
    factor = function < 2 ? factor : growth;
    factor = function < 3 ? factor : logarithm;
    return function < 4 ? factor : 1 / r_nonzero(ratio + guard);
}

APPLY(excinis)
{
    real distance = p.lengthscalar * radius_of(v);
    real away = distance < 0 ? -p.eps : p.eps;
    real guard = r_abs(distance) > p.eps ? 0 : away;
    real ratio = p.weight / r_nonzero(distance + guard);
    return c_result(w, c_square(v), excinis_factor(p.radiusfunc, ratio, guard));
}
