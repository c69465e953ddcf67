/* Sine waves that swell and fade with a second sine. By tatasz. */
VARIATION(waves3, PARAM(scalex, 0.05) PARAM(scaley, 0.05) PARAM(freqx, 7) PARAM(freqy, 13)
                  PARAM(sx_freq, 0) PARAM(sy_freq, 2) TRAIT(2D))

KERNEL_FUNCTION real waves3_wave(real x, real frequency, real swell)
{
    return r_sin(x * frequency) * R(0.5) * (1 + r_sin(x * swell));
}

APPLY(waves3)
{
    return planar(w, p.weight * (v.x + p.scalex * waves3_wave(v.y, p.freqx, p.sx_freq)),
                  p.weight * (v.y + p.scaley * waves3_wave(v.x, p.freqy, p.sy_freq)));
}
