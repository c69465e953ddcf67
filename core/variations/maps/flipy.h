/* Turns the right half of the plane upside down. */
VARIATION(flipy)

APPLY(flipy)
{
    return planar(w, p.weight * v.x, p.weight * (v.x > 0 ? -v.y : v.y));
}
