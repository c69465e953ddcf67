/* A signed power of each weighted coordinate, plus a linear and a constant term. */
#include "variations/shared/powers.h"

VARIATION(polynomial, PARAM(powx, 1) PARAM(powy, 1) PARAM(lcx, 0) PARAM(lcy, 0) PARAM(scx, 0)
                      PARAM(scy, 0) DERIVED(sign_x, sign_y))

PREPARE(polynomial)
{
    /* Apophysis raises a negative weight too, which needs a whole power. */
    real sign = FOLLOWS(*p, APOPHYSIS) ? r_copysign(1, p->weight) : 1;
    p->sign_x = r_pow(sign, p->powx);
    p->sign_y = r_pow(sign, p->powy);
}

APPLY(polynomial)
{
    real x = p.sign_x * signed_power(r_abs(p.weight) * v.x, p.powx) + p.lcx * v.x + p.scx;
    real y = p.sign_y * signed_power(r_abs(p.weight) * v.y, p.powy) + p.lcy * v.y + p.scy;
    return xyz(x, y, p.weight * v.z);
}
