/* Squeezes the plane into a slanted oval and flips its left half, which makes a heart.
 * By Xyrus02. */
VARIATION(xheart, PARAM(angle, 0) PARAM(ratio, 0) DERIVED(cosine, sine, height) TRAIT(2D))

PREPARE(xheart)
{
    real slant = PI / 8 * (2 + p->angle);
    p->cosine = r_cos(slant);
    p->sine = r_sin(slant);
    p->height = 6 + 2 * p->ratio;
}

APPLY(xheart)
{
    real across = 4 * v.x, up = p.height * v.y;
    real x = p.cosine * across - p.sine * up, y = p.sine * across + p.cosine * up;
    real factor = p.weight / (norm2(v) + 4);
    return planar(w, factor * x, factor * (x > 0 ? y : -y));
}
