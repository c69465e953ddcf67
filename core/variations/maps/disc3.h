/* disc, with a factor on each of its terms. By Brad Stefanov. */
VARIATION(disc3, PARAM(a, 1) PARAM(b, 1) PARAM(c, 1) PARAM(d, 1) PARAM(e, 1) PARAM(f, 1) PARAM(g, 1)
                 PARAM(h, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(disc3)
{
    real angle = PI * r_sqrt(p.d * p.e * v.x * v.x + p.f * p.g * v.y * v.y);
    real radius = p.weight * p.c * p.h * (1 / PI) * bearing_of(v);
    return planar(w, p.a * radius * r_sin(angle), p.b * radius * r_cos(angle));
}
