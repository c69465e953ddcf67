/* Mirrors in the x axis whatever lies between a damped wave and its reflection. */
VARIATION(oscilloscope,
          PARAM(separation, 1) PARAM(frequency, PI) PARAM(amplitude, 1) PARAM(damping, 0))

APPLY(oscilloscope)
{
    real wave = p.amplitude * r_exp(-p.damping * r_abs(v.x)) * r_cos(TAU * p.frequency * v.x);
    return planar(w, p.weight * v.x, p.weight * (r_abs(v.y) <= wave + p.separation ? -v.y : v.y));
}
