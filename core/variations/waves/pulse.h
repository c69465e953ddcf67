/* Lengthwise sine waves along both axes. By FarDareisMai. */
VARIATION(pulse, PARAM(freqx, 2) PARAM(freqy, 2) PARAM(scalex, 1) PARAM(scaley, 1) TRAIT(2D))

APPLY(pulse)
{
    return planar(w, p.weight * (v.x + p.scalex * r_sin(v.x * p.freqx)),
                  p.weight * (v.y + p.scaley * r_sin(v.y * p.freqy)));
}
