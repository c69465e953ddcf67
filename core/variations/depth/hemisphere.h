/* Projects the plane at depth one onto the unit sphere, towards its centre. */
VARIATION(hemisphere, TRAIT(COMMON) IN_FILES(KEEPS_DEPTH(AS_MAIN)))

APPLY(hemisphere)
{
    return scaled(xyz(v.x, v.y, 1), p.weight / r_sqrt(norm2(v) + 1));
}
