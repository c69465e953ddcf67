/* Unrolls the plane and keeps its angles: the bearing becomes x, the radius' logarithm y. */
VARIATION(polar2)

APPLY(polar2)
{
    return scaled(xyz(bearing_of(v) * (1 / PI), r_log(norm2(v)) * (1 / TAU), v.z), p.weight);
}
