/* Negates the depth half of the time. The result replaces the sum, whatever the weight. */
VARIATION(mirror_z, TRAIT(COMMON))

APPLY(mirror_z)
{
    w->sum = xyz(0, 0, 0);
    return xyz(v.x, v.y, random_bit(w) ? -r_abs(v.z) : r_abs(v.z));
}
