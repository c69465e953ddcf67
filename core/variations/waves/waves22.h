/* Waves that are whole powers of a sine, or in mode 1 of a sine lifted into [0, 1]. By tatasz. */
VARIATION(waves22, PARAM(scalex, 0.05) PARAM(scaley, 0.05) PARAM(freqx, 7) PARAM(freqy, 13)
                   PARAM(modex, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   PARAM(modey, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(powerx, 2) PARAM(powery, 2)
                   TRAIT(2D))

KERNEL_FUNCTION real waves22_wave(real angle, real mode, real power)
{
    real lift = mode > 0 ? R(0.5) : 0;
    return r_pow(r_lerp(r_sin(angle), 1, lift), r_trunc(power));
}

APPLY(waves22)
{
    return planar(w, p.weight * (v.x + p.scalex * waves22_wave(v.y * p.freqx, p.modex, p.powerx)),
                  p.weight * (v.y + p.scaley * waves22_wave(v.x * p.freqy, p.modey, p.powery)));
}
