/* Mirrors the right half of the plane top to bottom. By Michael Faber. */
VARIATION(flipy, TRAIT(2D))

APPLY(flipy)
{
    return planar(w, p.weight * v.x, p.weight * (v.x > 0 ? -v.y : v.y));
}
