/* Mirrors half of the points left to right. It replaces the variations before it, and the weight
 * has no effect. */
VARIATION(mirror_x)

APPLY(mirror_x)
{
    w->sum = xyz(0, 0, 0);
    return xyz(random_bit(w) ? -v.x : v.x, v.y, v.z);
}
