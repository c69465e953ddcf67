/* Unrolls the plane: the bearing becomes x and the radius y. */
VARIATION(polar, TRAIT(BLENDS_WITH_HALF_TURN) TRAIT(COMMON) TRAIT(2D))

APPLY(polar)
{
    return scaled(xyz(bearing_of(v) * (1 / PI), radius_of(v) - 1, v.z), p.weight);
}
