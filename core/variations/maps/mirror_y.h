/* Mirrors half of the points top to bottom. It replaces the variations before it, and the weight
 * has no effect. */
VARIATION(mirror_y)

APPLY(mirror_y)
{
    w->sum = xyz(0, 0, 0);
    return xyz(v.x, random_bit(w) ? -v.y : v.y, v.z);
}
