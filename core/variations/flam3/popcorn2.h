/* Popcorn with parameters of its own: x and y for the reach, c for the frequency. */
VARIATION(popcorn2, PARAM(x, 0.1, IN_FLAM3(0)) PARAM(y, 0.1, IN_FLAM3(0)) PARAM(c, 3, IN_FLAM3(0)))

APPLY(popcorn2)
{
    return planar(w, p.weight * (v.x + p.x * r_sin(r_tan(p.c * v.y))),
                  p.weight * (v.y + p.y * r_sin(r_tan(p.c * v.x))));
}
