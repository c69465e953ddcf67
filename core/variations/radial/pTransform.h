/* A root, a shift and a turn in polar coordinates; `split` parts the two halves of the plane. */
#include "variations/shared/complex.h"
#include "variations/shared/guards.h"

VARIATION(pTransform,
          PARAM(rotate, 0.3) PARAM(power, 2, WHOLE) PARAM(move, 0.4) PARAM(split, 0)
          PARAM(use_log, 1, WHOLE) DERIVED(per_power, cosine, sine) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(pTransform)
{
    p->per_power = 1 / r_max(p->power, 1);
    p->cosine = r_cos(p->rotate);
    p->sine = r_sin(p->rotate);
}

APPLY(pTransform)
{
    real shift = p.move + (v.x < 0 ? -p.split : p.split);
    real root = r_exp(R(0.5) * p.per_power * r_log(norm2(v)) + shift);
    real radius = p.use_log > 0 ? root : p.per_power * radius_of(v) + shift;
    return c_result(w, c_mul(v, c_number(p.cosine, p.sine)), p.weight * radius * per_radius(v));
}
