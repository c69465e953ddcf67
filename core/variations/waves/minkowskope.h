/* oscilloscope2 with waves made of Minkowski's question mark function. By dark-beam. */
#include "variations/shared/complex.h"
#include "variations/shared/minkowski.h"

VARIATION(minkowskope,
          PARAM(separation, 0.5, ALIAS("mskope_separation"))
          PARAM(frequencyx, -2, ALIAS("mskope_frequencyx"))
          PARAM(frequencyy, 2, ALIAS("mskope_frequencyy"))
          PARAM(amplitude, 0.5, ALIAS("mskope_amplitude"))
          PARAM(perturbation, 1, ALIAS("mskope_perturbation"))
          PARAM(damping, 0, ALIAS("mskope_damping")) DERIVED(slope) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(minkowskope)
{
    p->slope = p->frequencyx > 0 ? 0 : R(1);
}

/* Like minus a sine of the period 4. With a slope of 1, only the function's wobble is left. */
KERNEL_FUNCTION real minkowskope_wave(real x, real slope)
{
    real phase = x - 4 * r_rint(R(0.25) * x), rise = 1 - r_abs(r_abs(phase) - 1);
    real height = question_mark(rise, 1, 1, 1, 1, R(0.5), 20) - slope * rise;
    return phase > 0 ? -height : height;
}

APPLY(minkowskope)
{
    real shift = p.perturbation * minkowskope_wave(R(0.5) * p.frequencyy * v.y, p.slope);
    real wave = minkowskope_wave(R(0.5) * p.frequencyx * v.x + shift - 1, p.slope);
    real edge = p.amplitude * r_exp(-p.damping * r_abs(v.x)) * wave + p.separation;
    return c_result(w, v, r_abs(v.y) <= edge ? -p.weight : p.weight);
}
