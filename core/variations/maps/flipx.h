/* Mirrors the upper half of the plane left to right. By tatasz. */
VARIATION(flipx)

APPLY(flipx)
{
    return planar(w, p.weight * (v.y > 0 ? -v.x : v.x), p.weight * v.y);
}
