/* Turns each circle the more, the nearer its radius is to the weight. */
VARIATION(whorl, PARAM(inside, 1, IN_FLAM3(0)) PARAM(outside, 1, IN_FLAM3(0)) TRAIT(COMMON))

APPLY(whorl)
{
    real margin = p.weight - radius_of(v);
    vec3 spun = turned(v, (margin > 0 ? p.inside : p.outside) / r_nonzero(margin));
    return planar(w, p.weight * spun.x, p.weight * spun.y);
}
