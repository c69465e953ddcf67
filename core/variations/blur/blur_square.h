/* An evenly filled square of side 2. */
VARIATION(blur_square, TRAIT(ADDS))

APPLY(blur_square)
{
    real x = p.weight * random11(w);
    return planar(w, x, p.weight * random11(w));
}
