/* Mirrors in the x axis whatever lies between a damped wave and its reflection. */
#include "variations/shared/classics.h"

VARIATION(oscilloscope,
          PARAM(separation, 1) PARAM(frequency, PI) PARAM(amplitude, 1) PARAM(damping, 0)
          TRAIT(COMMON) TRAIT(2D) IN_FILES(PARAM_PREFIXES("oscope_")))

APPLY(oscilloscope)
{
    real wave = damped_wave(v.x, TAU * p.frequency * v.x, p.amplitude, p.damping);
    return planar(w, p.weight * v.x, p.weight * (r_abs(v.y) <= wave + p.separation ? -v.y : v.y));
}
