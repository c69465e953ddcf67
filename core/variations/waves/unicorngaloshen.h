/* A horseshoe with its two factors set free. With `sine` they wave with the coordinates (mode 0),
 * or their exponentials (1), reciprocals (2), logarithms (3) or angles (4).
 * By tatasz and chaosfissure. */
VARIATION(unicorngaloshen,
          PARAM(mult_x, 1) PARAM(mult_y, 1) PARAM(sine, 0) PARAM(sin_x_amplitude, 1)
          PARAM(sin_x_freq, 0.1) PARAM(sin_y_amplitude, 2) PARAM(sin_y_freq, 0.2) PARAM(mode, 0))

KERNEL_FUNCTION real unicorngaloshen_phase(real x, real other, real mode, real log_scale)
{
    if (mode <= 0)
        return x;
    if (mode <= 1)
        return r_exp(-x);
    if (mode <= 2)
        return 1 / r_nonzero(x);
    return mode <= 3 ? log_scale * r_log(r_abs(x)) : r_atan2(x, other);
}

APPLY(unicorngaloshen)
{
    real x = p.sin_x_amplitude, y = p.sin_y_amplitude;
    if (p.sine > 0) {
        x = 1 + x * r_sin(PI * p.sin_x_freq * unicorngaloshen_phase(v.x, v.y, p.mode, 1));
        y = 2 + y * r_sin(PI * p.sin_y_freq * unicorngaloshen_phase(v.y, v.x, p.mode, y));
    }
    real scale = p.weight / r_nonzero(r_sqrt(p.mult_x * v.x * v.x + p.mult_y * v.y * v.y));
    return planar(w, scale * x * (v.x - v.y) * (v.x + p.mult_y * v.y), scale * y * v.x * v.y);
}
