/* Inverts the right half of the plane in the unit circle, and leaves the left half. */
VARIATION(twoface, TRAIT(2D))

APPLY(twoface)
{
    real scale = p.weight / (v.x > 0 ? norm2(v) : 1);
    return planar(w, scale * v.x, scale * v.y);
}
