/* Exchanges x and y. */
VARIATION(bi_linear, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(bi_linear)
{
    return planar(w, p.weight * v.y, p.weight * v.x);
}
