/* Adds depth: two spiral ramps that cross on the y axis. By Larry Berlin. */
VARIATION(inflateZ_4, TRAIT(ADDS) TRAIT(ONLY_Z) TRAIT(OF_JWILDFIRE))

APPLY(inflateZ_4)
{
    real height = p.weight * R(0.25) * (PI / 2 - angle_of(v));
    return xyz(0, 0, random_bit(w) ? height : -height);
}
