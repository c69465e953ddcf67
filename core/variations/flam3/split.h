/* Mirrors every other row and every other column. */
VARIATION(split, PARAM(xsize, 0.5, IN_FLAM3(0)) PARAM(ysize, 0.5, IN_FLAM3(0)) TRAIT(COMMON))

APPLY(split)
{
    real x = r_is_odd(r_rint(p.ysize * v.y)) ? -v.x : v.x;
    real y = r_is_odd(r_rint(p.xsize * v.x)) ? -v.y : v.y;
    return planar(w, p.weight * x, p.weight * y);
}
