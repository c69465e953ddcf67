/* Doubles negative x and halves negative y. */
VARIATION(bent, TRAIT(COMMON) TRAIT(2D))

APPLY(bent)
{
    return planar(w, p.weight * r_min(v.x, 2 * v.x), p.weight * r_max(v.y, R(0.5) * v.y));
}
