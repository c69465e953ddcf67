/* waves2_wf with its waves multiplied by both a sine and a cosine.
 * By Joel Faber and Andreas Maschke. */
#include "variations/shared/sway.h"

VARIATION(waves4_wf,
          PARAM(scalex, 0.25) PARAM(scaley, 0.5) PARAM(freqx, PI / 2) PARAM(freqy, PI / 4)
          PARAM(use_cos_x, 1, WHOLE) PARAM(use_cos_y, 0, WHOLE) PARAM(dampx, 0) PARAM(dampy, 0)
          DERIVED(gain_x, gain_y) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(waves4_wf)
{
    p->gain_x = r_exp(p->dampx);
    p->gain_y = r_exp(p->dampy);
}

KERNEL_FUNCTION real waves4_wf_wave(real phase, real use_cos)
{
    return R(0.5) * r_sin(2 * phase) * sway_wave(phase, use_cos);
}

APPLY(waves4_wf)
{
    real x = p.scalex * waves4_wf_wave(p.freqx * v.y, p.use_cos_x);
    real y = p.scaley * waves4_wf_wave(p.freqy * v.x, p.use_cos_y);
    return planar(w, p.weight * swayed(v.x, x, p.gain_x), p.weight * swayed(v.y, y, p.gain_y));
}
