/* Scales the negative half of each axis. */
VARIATION(bent2, PARAM(x, 1) PARAM(y, 1) TRAIT(COMMON) TRAIT(2D))

APPLY(bent2)
{
    return planar(w, p.weight * v.x * (v.x < 0 ? p.x : 1), p.weight * v.y * (v.y < 0 ? p.y : 1));
}
