/* Unrolls the plane and keeps its angles: the bearing becomes x, the radius' logarithm y. */

/* As a case of this formula, Apophysis' post form would slow the main one. */
VARIATION(polar2, TRAIT(COMMON) TRAIT(2D) IN_FILES(POST_IN_APOPHYSIS("polar2_skewed")))

APPLY(polar2)
{
    return scaled(xyz(bearing_of(v) * (1 / PI), r_log(norm2(v)) * (1 / TAU), v.z), p.weight);
}
