/* Lengthwise waves along both axes, as strong as they can be without folding the plane.
 * By timothy-vincent. */
VARIATION(pressure_wave, PARAM(x_freq, 1) PARAM(y_freq, 1) TRAIT(2D))

/* In JWildfire a frequency of zero is one radian to a unit. */
PREPARE(pressure_wave)
{
    if (!FOLLOWS(*p, JWILDFIRE))
        return;
    p->x_freq = p->x_freq == 0 ? 1 / TAU : p->x_freq;
    p->y_freq = p->y_freq == 0 ? 1 / TAU : p->y_freq;
}

KERNEL_FUNCTION real pressure_wave_axis(real x, real frequency)
{
    return x + r_sin(TAU * frequency * x) / r_nonzero(TAU * frequency);
}

APPLY(pressure_wave)
{
    return planar(w, p.weight * pressure_wave_axis(v.x, p.x_freq),
                  p.weight * pressure_wave_axis(v.y, p.y_freq));
}
