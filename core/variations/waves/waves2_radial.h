/* Sine waves that start at the radius `null` and reach their full height at `distance`.
 * By tatasz. */
VARIATION(waves2_radial,
          PARAM(freqx, 7, SPELT("w2r_freqx")) PARAM(scalex, 0.1, SPELT("w2r_scalex"))
          PARAM(freqy, 13, SPELT("w2r_freqy")) PARAM(scaley, 0.1, SPELT("w2r_scaley"))
          PARAM(null, 2, SPELT("w2r_null")) PARAM(distance, 10, SPELT("w2r_distance"))
          DERIVED(slope) TRAIT(2D) IN_FILES(PARAM_PREFIXES("w2r_")))

PREPARE(waves2_radial)
{
    p->slope = 1 / r_max(p->distance - p->null, EPS);
}

APPLY(waves2_radial)
{
    real strength = r_clamp((radius_of(v) - p.null) * p.slope, 0, 1);
    return planar(w, p.weight * (v.x + strength * p.scalex * r_sin(v.y * p.freqx)),
                  p.weight * (v.y + strength * p.scaley * r_sin(v.x * p.freqy)));
}
