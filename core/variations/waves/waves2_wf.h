/* Sways each coordinate with a sine or cosine of the other. By Joel Faber and Andreas Maschke. */
#include "variations/shared/sway.h"

VARIATION(waves2_wf,
          PARAM(scalex, 0.25) PARAM(scaley, 0.5) PARAM(freqx, PI / 2) PARAM(freqy, PI / 4)
          PARAM(use_cos_x, 1, WHOLE) PARAM(use_cos_y, 0, WHOLE) PARAM(dampx, 0) PARAM(dampy, 0)
          DERIVED(gain_x, gain_y) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(waves2_wf)
{
    p->gain_x = r_exp(p->dampx);
    p->gain_y = r_exp(p->dampy);
}

APPLY(waves2_wf)
{
    real x = p.scalex * sway_wave(p.freqx * v.y, p.use_cos_x);
    real y = p.scaley * sway_wave(p.freqy * v.x, p.use_cos_y);
    return planar(w, p.weight * swayed(v.x, x, p.gain_x), p.weight * swayed(v.y, y, p.gain_y));
}
