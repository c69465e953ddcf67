/* Mirrors top to bottom the disc whose radius is the weight. By Michael Faber. */
VARIATION(flipcircle, TRAIT(2D))

APPLY(flipcircle)
{
    return planar(w, p.weight * v.x, p.weight * (norm2(v) > r_square(p.weight) ? v.y : -v.y));
}
