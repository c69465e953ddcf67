/* An epitrochoid: a circle of radius b rolls round one of radius a, with a pen at (c1, c2) from its
 * centre. `d` widens the orbit, and the range of y smears the curve along the diagonal. */
VARIATION(Spirograph,
          PARAM(a, 3) PARAM(b, 2) PARAM(d, 1, IN_JWILDFIRE(0)) PARAM(tmin, -1) PARAM(ymin, -1)
          PARAM(tmax, 1) PARAM(ymax, 1) PARAM(c1, 0) PARAM(c2, 0) DERIVED(orbit, spin) TRAIT(ADDS)
          TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("spirograph")))

PREPARE(Spirograph)
{
    p->orbit = p->a + p->b + p->d;
    p->spin = (p->a + p->b) / p->b;
}

APPLY(Spirograph)
{
    real t = r_lerp(p.tmin, p.tmax, random01(w));
    real smear = r_lerp(p.ymin, p.ymax, random01(w));
    vec3 centre = polar(p.orbit, t, 0), pen = polar(1, p.spin * t, 0);
    return planar(w, p.weight * (centre.x - p.c1 * pen.x + smear),
                  p.weight * (centre.y - p.c2 * pen.y + smear));
}
