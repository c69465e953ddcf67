/* Turns each circle the more, the nearer its radius is to the weight. */
VARIATION(whorl, PARAM(inside, 1, IN_FLAM3(0), IN_JWILDFIRE(0.1))
                 PARAM(outside, 1, IN_FLAM3(0), IN_JWILDFIRE(0.2)) TRAIT(COMMON) TRAIT(2D))

APPLY(whorl)
{
    real margin = p.weight - radius_of(v);
    vec3 spun = turned(v, (margin > 0 ? p.inside : p.outside) / r_nonzero(margin));
    return planar(w, p.weight * spun.x, p.weight * spun.y);
}
