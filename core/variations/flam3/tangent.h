/* The sines of both coordinates over the cosine of y. */
VARIATION(tangent, TRAIT(COMMON) TRAIT(2D))

APPLY(tangent)
{
    real scale = p.weight / r_cos(v.y);
    return planar(w, scale * r_sin(v.x), scale * r_sin(v.y));
}
