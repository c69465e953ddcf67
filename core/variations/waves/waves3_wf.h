/* waves2_wf with its waves squared. By Joel Faber and Andreas Maschke. */
#include "variations/shared/sway.h"

VARIATION(waves3_wf,
          PARAM(scalex, 0.25) PARAM(scaley, 0.5) PARAM(freqx, PI / 2) PARAM(freqy, PI / 4)
          PARAM(use_cos_x, 1, WHOLE) PARAM(use_cos_y, 0, WHOLE) PARAM(dampx, 0) PARAM(dampy, 0)
          DERIVED(gain_x, gain_y) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(waves3_wf)
{
    p->gain_x = r_exp(p->dampx);
    p->gain_y = r_exp(p->dampy);
}

APPLY(waves3_wf)
{
    real x = p.scalex * r_square(sway_wave(p.freqx * v.y, p.use_cos_x));
    real y = p.scaley * r_square(sway_wave(p.freqy * v.x, p.use_cos_y));
    return planar(w, p.weight * swayed(v.x, x, p.gain_x), p.weight * swayed(v.y, y, p.gain_y));
}
