/* Turns the bands of a logarithmic spiral by two opposite angles in turn. The weight has no effect
 * in the plane. By Michael Faber and dark-beam. */
#include "variations/shared/complex.h"

VARIATION(target_sp,
          PARAM(twist, 0) PARAM(n_of_sp, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(size, 2)
          PARAM(tightness, 0.625) DERIVED(per_size, cosine, sine) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(target_sp)
{
    /* Without a size there are only odd bands. */
    real turn = PI * (p->size > 0 ? p->twist : p->twist - 1);
    p->per_size = p->size > 0 ? 1 / p->size : 0;
    p->cosine = r_cos(turn);
    p->sine = r_sin(turn);
}

APPLY(target_sp)
{
    vec3 c = c_log(v);
    real level = p.tightness * c.x + p.n_of_sp * (c.y * (1 / PI) + 1);
    return c_result(w, c_mul(v, c_number(p.cosine, p.sine)),
                    r_fract(level * p.per_size) < R(0.5) ? 1 : -1);
}
