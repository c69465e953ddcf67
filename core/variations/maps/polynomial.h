/* A signed power of each weighted coordinate, plus a linear and a constant term. */
#include "variations/shared/powers.h"

VARIATION(polynomial,
          PARAM(powx, 1) PARAM(powy, 1) PARAM(lcx, 0) PARAM(lcy, 0) PARAM(scx, 0) PARAM(scy, 0))

APPLY(polynomial)
{
    real x = signed_power(r_abs(p.weight) * v.x, p.powx) + p.lcx * v.x + p.scx;
    real y = signed_power(r_abs(p.weight) * v.y, p.powy) + p.lcy * v.y + p.scy;
    return xyz(x, y, p.weight * v.z);
}
