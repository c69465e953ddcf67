/* Blends each coordinate with a cosine of itself. By Xyrus02. */
VARIATION(sinusgrid, PARAM(ampx, 0.5) PARAM(ampy, 0.5) PARAM(freqx, 1) PARAM(freqy, 1))

APPLY(sinusgrid)
{
    return planar(w, p.weight * r_lerp(v.x, -r_cos(TAU * p.freqx * v.x), p.ampx),
                  p.weight * r_lerp(v.y, -r_cos(TAU * p.freqy * v.y), p.ampy));
}
