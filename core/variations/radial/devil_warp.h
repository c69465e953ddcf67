/* Scales each point by the difference of two lopsided powers of its distance. The weight has no
 * effect in the plane. By dark-beam. */
#include "variations/shared/complex.h"

VARIATION(devil_warp, PARAM(a, 2) PARAM(b, 1) PARAM(effect, 1) PARAM(warp, 0.5) PARAM(rmin, -0.24)
                      PARAM(rmax, 100) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(devil_warp)
{
    real x2 = v.x * v.x, y2 = v.y * v.y, per_norm2 = 1 / r_nonzero(x2 + y2);
    real warp = r_pow(x2 + p.b * y2 * per_norm2, p.warp) - r_pow(y2 + p.a * x2 * per_norm2, p.warp);
    return c_result(w, v, 1 + p.effect * (warp > p.rmax ? p.rmax : r_max(p.rmin, warp)));
}
