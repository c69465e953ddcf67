/* Sine waves whose pitch follows a power of the coordinate and whose height changes with distance.
 * A power just above zero, or zero, gives Jacobi's sn in place of the sine, and one just below zero
 * gives Bessel's J1. By dark-beam. */
#include "variations/shared/jacobi.h"
#include "variations/shared/powers.h"

VARIATION(waves2b,
          PARAM(freqx, 2, IN_JWILDFIRE(1.5)) PARAM(freqy, 2, IN_JWILDFIRE(2.5))
          PARAM(pwx, 1, CLAMPED_BY_JWILDFIRE(-10, 10))
          PARAM(pwy, 1, IN_JWILDFIRE(1.5), CLAMPED_BY_JWILDFIRE(-10, 10))
          PARAM(scalex, 1, IN_JWILDFIRE(2)) PARAM(scaleinfx, 1) PARAM(scaley, 1, IN_JWILDFIRE(0.75))
          PARAM(scaleinfy, 1, IN_JWILDFIRE(1.5)) PARAM(unity, 1)
          PARAM(jacok, 0.25, CLAMPED_BY_JWILDFIRE(-1, 1)) DERIVED(ladder[JACOBI_LADDER]) TRAIT(2D))

PREPARE(waves2b)
{
    p->pwx = r_clamp(p->pwx, -10, 10);
    p->pwy = r_clamp(p->pwy, -10, 10);
    jacobi_ladder(p->ladder, r_clamp(p->jacok, -1, 1));
}

/* J1 to about 1e-5: Bessel's integral by the midpoint rule, or far out Hankel's expansion. */
KERNEL_FUNCTION real waves2b_bessel(real x)
{
    real sum = 0;
    for (int32_t step = 0; step < 6; step++) {
        real sine = r_sin(((real)step + R(0.5)) * (PI / 12));
        sum += sine * r_sin(x * sine);
    }
    real per_x = 1 / r_abs(x), phase = r_abs(x) - R(0.75) * PI + R(0.375) * per_x;
    real height = r_sqrt(2 / PI * per_x) * (1 + R(0.1875) * per_x * per_x);
    return r_abs(x) < 12 ? sum * R(1.0 / 6) : r_copysign(height, x) * r_cos(phase);
}

KERNEL_FUNCTION real waves2b_wave(real x, real frequency, real power, const real *ladder)
{
    if (r_abs(power) >= R(1e-4))
        return r_sin(frequency * signed_power(r_nonzero(x), power));
    return power < 0 ? waves2b_bessel(x * frequency) : jacobi_at(x * frequency, ladder).sn;
}

/* From `near` on the axis to `far` at infinity, and halfway where x^2 is `unity`. */
KERNEL_FUNCTION real waves2b_height(real x, real unity, real near, real far)
{
    real spread = unity + x * x;
    return r_lerp(far, near, (spread > 0 ? unity : 1) / spread);
}

APPLY(waves2b)
{
    real x = waves2b_height(v.x, p.unity, p.scalex, p.scaleinfx) *
             waves2b_wave(v.y, p.freqx, p.pwx, p.ladder);
    real y = waves2b_height(v.y, p.unity, p.scaley, p.scaleinfy) *
             waves2b_wave(v.x, p.freqy, p.pwy, p.ladder);
    return planar(w, p.weight * (v.x + x), p.weight * (v.y + y));
}
