/* Waves of teeth, which rise from zero and fall from zero by turns. By tatasz. */
VARIATION(waves23,
          PARAM(scalex, 0.05) PARAM(scaley, 0.05) PARAM(freqx, 7) PARAM(freqy, 13) TRAIT(2D))

KERNEL_FUNCTION real waves23_tooth(real angle)
{
    real turn = r_fract(angle * (1 / TAU));
    return turn > R(0.5) ? R(0.5) - turn : turn;
}

APPLY(waves23)
{
    return planar(w, p.weight * (v.x + p.scalex * waves23_tooth(v.y * p.freqx)),
                  p.weight * (v.y + p.scaley * waves23_tooth(v.x * p.freqy)));
}
