/* Ripples x along y, y along x, and depth along the radius. By Joel F. */
VARIATION(waves2,
          PARAM(freqx, 2, IN_FLAM3(0), IN_JWILDFIRE(PI / 2))
          PARAM(scalex, 0, IN_APOPHYSIS(1), IN_JWILDFIRE(0.25))
          PARAM(freqy, 2, IN_FLAM3(0), IN_JWILDFIRE(PI / 4))
          PARAM(scaley, 0, IN_APOPHYSIS(1), IN_JWILDFIRE(0.5)) PARAM(freqz, 0, NOT_IN_JWILDFIRE)
          PARAM(scalez, 0, NOT_IN_JWILDFIRE) TRAIT(COMMON) TRAIT(2D))

APPLY(waves2)
{
    vec3 ripple = xyz(p.scalex * r_sin(p.freqx * v.y), p.scaley * r_sin(p.freqy * v.x),
                      p.scalez * r_sin(p.freqz * radius_of(v)));
    return scaled(plus(v, ripple), p.weight);
}
