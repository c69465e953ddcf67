/* Gives a half turn to whatever lies between a damped, wobbling wave and its reflection.
 * By dark-beam. */
#include "variations/shared/classics.h"

VARIATION(oscilloscope2, PARAM(separation, 1) PARAM(frequencyx, PI) PARAM(frequencyy, PI)
                         PARAM(amplitude, 1) PARAM(perturbation, 1) PARAM(damping, 0) DERIVED(gap)
                         TRAIT(2D) IN_FILES(PARAM_PREFIXES("osco2_")))

PREPARE(oscilloscope2)
{
    p->gap = FOLLOWS(*p, JWILDFIRE) ? p->separation : r_max(p->separation, 0);
}

APPLY(oscilloscope2)
{
    real phase = TAU * p.frequencyx * v.x + p.perturbation * r_sin(TAU * p.frequencyy * v.y);
    real wave = damped_wave(v.x, phase, p.amplitude, p.damping);
    real scale = r_abs(v.y) <= wave + p.gap ? -p.weight : p.weight;
    return planar(w, scale * v.x, scale * v.y);
}
