/* A random point between the axes and the radius' place on a parabola. By cyberxaos. */
VARIATION(parabola, PARAM(height, 0, IN_JWILDFIRE(0.5)) PARAM(width, 0, IN_JWILDFIRE(1))
                    TRAIT(COMMON) TRAIT(2D))

APPLY(parabola)
{
    real r = radius_of(v);
    real x = p.height * r_square(r_sin(r)) * random01(w);
    real y = p.width * r_cos(r) * random01(w);
    return planar(w, p.weight * x, p.weight * y);
}
