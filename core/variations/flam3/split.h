/* Mirrors every other row and every other column. */
VARIATION(split, PARAM(xsize, 0.5, IN_FLAM3(0), IN_JWILDFIRE(0.4))
                 PARAM(ysize, 0.5, IN_FLAM3(0), IN_JWILDFIRE(0.6)) TRAIT(COMMON) TRAIT(2D))

APPLY(split)
{
    real x = r_is_odd(r_rint(p.ysize * v.y)) ? -v.x : v.x;
    real y = r_is_odd(r_rint(p.xsize * v.x)) ? -v.y : v.y;
    return planar(w, p.weight * x, p.weight * y);
}
